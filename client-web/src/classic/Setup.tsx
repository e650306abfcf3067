import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { classic as words } from "../text/classic";
import { Failure } from "../ui/Notice";
import { holdComposingEnter } from "../ui/TextForm";

export const SIZES = [6, 10, 14] as const;
const LONGEST_SEED = 64;

export interface Choices {
  size: number;
  seed: string;
  breadcrumbs: boolean;
}

interface SetupProps {
  choices: Choices;
  onChange: (choices: Choices) => void;
  onStart: () => void;
  error: string | null;
}

export function Setup({ choices, onChange, onStart, error }: SetupProps): JSX.Element {
  const [field, help] = [useId(), useId()];
  const length = [...choices.seed.trim()].length;
  const warning =
    length === 0 ? words.blankSeed : length > LONGEST_SEED ? words.longSeed(LONGEST_SEED) : null;
  return (
    <form
      class="column classic-setup"
      onSubmit={(event) => {
        event.preventDefault();
        onStart();
      }}
    >
      <h1>{words.title}</h1>
      <p class="soft">{words.pitch}</p>
      <fieldset>
        <legend class="soft">{words.size}</legend>
        {SIZES.map((size) => (
          <label key={size} class="tick">
            <input
              type="radio"
              name="size"
              checked={size === choices.size}
              onChange={() => onChange({ ...choices, size })}
            />
            {words.sizes[size]}
          </label>
        ))}
      </fieldset>
      <div class="seed">
        <label class="soft" for={field}>
          {words.seed}
        </label>
        <input
          id={field}
          class="field"
          dir="auto"
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          value={choices.seed}
          aria-invalid={warning !== null}
          aria-describedby={help}
          onInput={({ currentTarget }) => onChange({ ...choices, seed: currentTarget.value })}
          onKeyDown={holdComposingEnter}
        />
        <div id={help}>
          {warning ? <Failure message={warning} /> : <p class="soft">{words.seedHelp}</p>}
        </div>
      </div>
      <label class="tick">
        <input
          type="checkbox"
          checked={choices.breadcrumbs}
          onChange={() => onChange({ ...choices, breadcrumbs: !choices.breadcrumbs })}
        />
        {words.breadcrumbs}
      </label>
      <button type="submit" class="button primary large" disabled={warning !== null}>
        {words.start}
      </button>
      <Failure message={error} />
    </form>
  );
}
