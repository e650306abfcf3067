import type { JSX } from "preact";
import { requestAsGuest } from "../app/guest";
import { text } from "../text";
import { TextForm } from "../ui/TextForm";

/** Renames this browser's guest, here and in every later room. */
export function NameForm({ name, onSaved }: { name: string; onSaved: () => void }): JSX.Element {
  async function rename(typed: string): Promise<void> {
    await requestAsGuest("PATCH", "players/me", { name: typed });
    onSaved();
  }
  return (
    <TextForm
      label={text.room.yourName}
      action={text.room.save}
      initial={name}
      onSubmit={rename}
      input={{ autocapitalize: "words", enterkeyhint: "done" }}
    />
  );
}
