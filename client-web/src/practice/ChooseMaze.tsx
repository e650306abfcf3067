import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { openRoom, practiceUrl } from "../app/rooms";
import { text } from "../text";
import { ShareLink } from "../ui/ShareLink";
import { Sheet } from "../ui/Sheet";
import { TextForm } from "../ui/TextForm";

/** Starts another run. `seed` is this maze's, once it has been revealed. */
export function ChooseMaze({ seed }: { seed: string | null | undefined }): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="button quiet" onClick={() => setOpen(true)}>
        {seed ? text.solo.seedOrShare : text.solo.seed}
      </button>
      {open && (
        <Sheet title={text.solo.seedTitle} onClose={() => setOpen(false)}>
          <TextForm
            label={text.solo.seedLabel}
            action={text.solo.play}
            onSubmit={(typed) => openRoom({ mode: "practice", seed: typed })}
            input={{ autocapitalize: "off", enterkeyhint: "go" }}
          />
          <a class="button" href={practiceUrl()}>
            {text.solo.random}
          </a>
          {seed && <ShareLink label={text.solo.share} url={practiceUrl(seed)} />}
        </Sheet>
      )}
    </>
  );
}
