import "./Backdrop.css";

/**
 * The surface behind the whole page. A picture replaces the design, and is dimmed so that text
 * stays readable on it. With `inset` it fills its positioned parent instead, as a sample.
 * @param {{ design?: string | undefined, picture?: string | null | undefined, inset?: boolean }} props
 */
export function Backdrop({ design = "felt", picture, inset }) {
  return (
    <span class={`backdrop backdrop-${design} ${inset ? "backdrop-inset" : ""}`} aria-hidden="true">
      {picture && <img src={picture} alt="" />}
    </span>
  );
}
