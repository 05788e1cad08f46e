import { useMemo } from "preact/hooks";
import encodeQR from "qr";

/**
 * Black on white with a full margin, whatever the theme: readers depend on both.
 * @param {{ text: string | null, label: string }} props With no text yet, it holds its place.
 */
export function QrCode({ text, label }) {
  const drawing = useMemo(() => text && draw(text), [text]);
  if (!drawing) return <div class="lobby-square" />;
  const { side, path } = drawing;
  return (
    <svg class="lobby-square qr-code" viewBox={`0 0 ${side} ${side}`} role="img" aria-label={label}>
      <rect width={side} height={side} fill="#fff" />
      <path d={path} fill="#000" shape-rendering="crispEdges" />
    </svg>
  );
}

/** @param {string} text */
function draw(text) {
  const rows = encodeQR(text, "raw", { ecc: "medium", border: 4 });
  const squares = rows.flatMap((row, y) =>
    row.flatMap((isDark, x) => (isDark ? [`M${x} ${y}h1v1h-1z`] : [])),
  );
  return { side: rows.length, path: squares.join("") };
}
