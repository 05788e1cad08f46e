import { useId } from "preact/hooks";
import { Avatar } from "../art/Avatar.jsx";
import { AVATARS } from "../core/designs.js";
import { t } from "../i18n/messages.js";
import "./AnimalPicker.css";

/** @param {{ label: string, current: string | null, onChoose: (animal: string) => void }} props */
export function AnimalPicker({ label, current, onChoose }) {
  const name = useId();
  return (
    <fieldset class="animal-picker" aria-label={label}>
      {AVATARS.map((animal) => (
        <label key={animal}>
          <Avatar design={animal} />
          <input
            type="radio"
            name={name}
            aria-label={t(`looks-avatar-${animal}`)}
            checked={animal === current}
            onChange={() => onChoose(animal)}
          />
        </label>
      ))}
    </fieldset>
  );
}
