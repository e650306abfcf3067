import type { InputHTMLAttributes, JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Failure } from "./Notice";
import { useAction } from "./useAction";

/** Safari ends a composition before its Enter arrives, and marks that key only by this code. */
const IME_KEY_CODE = 229;

/** Keeps the Enter that confirms composed text from submitting its form. */
export function holdComposingEnter(event: KeyboardEvent): void {
  const composing = event.isComposing || event.keyCode === IME_KEY_CODE;
  if (event.key === "Enter" && composing) event.preventDefault();
}

interface TextFormProps {
  label: string;
  /** The button's label. */
  action: string;
  initial?: string;
  /** Whether to take the keyboard at once, ready to type over `initial`. */
  focused?: boolean;
  /** A failure's message is shown, and what was typed is kept. */
  onSubmit: (typed: string) => Promise<void>;
  input?: Pick<InputHTMLAttributes, "placeholder" | "autocapitalize" | "enterkeyhint">;
}

/** One line of text and its button. */
export function TextForm(props: TextFormProps): JSX.Element {
  const { label, action, initial, focused, onSubmit, input } = props;
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (!focused) return;
    field.current?.focus();
    field.current?.select();
  }, [focused]);
  const id = useId();
  const [typed, setTyped] = useState(initial ?? "");
  const submit = useAction(() => onSubmit(typed));
  return (
    <form
      class="text-form"
      onSubmit={(event) => {
        event.preventDefault();
        submit.run();
      }}
    >
      <label class="soft" for={id}>
        {label}
      </label>
      <input
        ref={field}
        id={id}
        class="field"
        dir="auto"
        autocomplete="off"
        spellcheck={false}
        {...input}
        value={typed}
        aria-invalid={submit.error !== null}
        onInput={(event) => setTyped(event.currentTarget.value)}
        onKeyDown={holdComposingEnter}
      />
      <button type="submit" class="button">
        {action}
      </button>
      <Failure message={submit.error} />
    </form>
  );
}
