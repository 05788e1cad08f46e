import { Suit } from "../art/Suit.jsx";
import { readSign, SIGN_PATTERN, signName } from "../i18n/cards.js";
import "./Signs.css";

/** Punctuation after a sign, which must not wrap onto a line of its own. */
const STOP = /^[.,，。]/;

/**
 * A text with each "10♥" or "♥" drawn as a little card. Phones would draw those as emoji.
 * @param {{ text: string }} props
 */
export function Signs({ text }) {
  // Splitting on a group leaves the matches at the odd places.
  const pieces = text.split(SIGN_PATTERN);
  return (
    <>
      {pieces.map((piece, place) => {
        if (place % 2 === 0) return place === 0 ? piece : piece.replace(STOP, "");
        return (
          <span key={place} class="sign-with-stop">
            <Sign sign={piece} />
            {STOP.exec(pieces[place + 1])?.[0]}
          </span>
        );
      })}
    </>
  );
}

/** @param {{ sign: string }} props */
function Sign({ sign }) {
  const { rank, suit } = readSign(sign);
  return (
    <span
      class="sign"
      role="img"
      aria-label={signName(sign)}
      style={{ color: `var(--suit-${suit})` }}
    >
      {rank}
      <span class="visually-hidden">{sign.slice(rank.length)}</span>
      <Suit suit={suit} />
    </span>
  );
}
