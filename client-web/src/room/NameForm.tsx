import type { JSX } from "preact";
import { requestAsGuest } from "../app/guest";
import { text } from "../text";
import { TextForm } from "../ui/TextForm";

interface NameFormProps {
  name: string;
  focused?: boolean;
  onSaved: () => void;
}

/** Renames this browser's guest, here and in every later room. */
export function NameForm({ name, focused, onSaved }: NameFormProps): JSX.Element {
  async function rename(typed: string): Promise<void> {
    await requestAsGuest("PATCH", "players/me", { body: { name: typed } });
    onSaved();
  }
  return (
    <TextForm
      label={text.room.yourName}
      action={text.room.save}
      initial={name}
      focused={focused}
      onSubmit={rename}
      input={{ autocapitalize: "words", enterkeyhint: "done" }}
    />
  );
}
