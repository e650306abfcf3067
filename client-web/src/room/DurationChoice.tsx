import type { JSX } from "preact";
import { text } from "../text";

interface DurationChoiceProps {
  label: string;
  choices: number[];
  /** Offered too, if a program chose it and it is not among `choices`. */
  seconds: number;
  disabled?: boolean;
  onChange: (seconds: number) => void;
}

export function DurationChoice(props: DurationChoiceProps): JSX.Element {
  const { label, choices, seconds, disabled, onChange } = props;
  return (
    <label class="choice">
      <span class="soft">{label}</span>
      <select
        class="field"
        disabled={disabled}
        value={seconds}
        onChange={({ currentTarget }) => onChange(Number(currentTarget.value))}
      >
        {[...new Set([...choices, seconds])]
          .sort((a, b) => a - b)
          .map((choice) => (
            <option key={choice} value={choice}>
              {text.lobby.duration(choice)}
            </option>
          ))}
      </select>
    </label>
  );
}
