import "./share.css";
import type { JSX } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { lazy } from "../app/lazy";
import { text } from "../text";
import { Icon } from "./Icon";
import { Sheet } from "./Sheet";

export const QrCode = lazy(async () => (await import("./QrCode")).QrCode);

interface ShareLinkProps {
  label: string;
  url: string;
  /** Words that go with the link. */
  message?: string;
}

/** A link to hand to someone: copied, shared through the device, or scanned. */
export function ShareLink({ label, url, message }: ShareLinkProps): JSX.Element {
  const whole = message ? `${message} ${url}` : url;
  const id = useId();
  const field = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<"copied" | "notCopied" | "notShared" | null>(null);
  const [scanning, setScanning] = useState(false);

  function copy(button: HTMLElement): void {
    field.current?.focus();
    field.current?.setSelectionRange(0, whole.length);
    // The Clipboard API is missing over plain HTTP. This works there too, and says if it did.
    const copied = document.execCommand("copy");
    setOutcome(copied ? "copied" : "notCopied");
    if (copied) button.focus();
  }

  function share(): void {
    navigator.share({ title: text.app.name, text: message, url }).catch((error: Error) => {
      if (error.name !== "AbortError") setOutcome("notShared");
    });
  }

  return (
    <div class="share">
      <div class="share-head soft">
        <label for={id}>{label}</label>
        <span class={outcome === "copied" ? "done" : "error"} aria-live="polite">
          {outcome && text.share[outcome]}
        </span>
      </div>
      <input
        ref={field}
        id={id}
        class="field"
        readOnly
        value={whole}
        onFocus={(event) => event.currentTarget.select()}
      />
      <div class="share-actions">
        <button
          type="button"
          class="button"
          onClick={(event) => copy(event.currentTarget)}
          onBlur={() => outcome === "copied" && setOutcome(null)}
        >
          <Icon name={outcome === "copied" ? "check" : "copy"} />
          {message ? text.share.copyMessage : text.share.copy}
        </button>
        {"share" in navigator && (
          <button type="button" class="button" onClick={share}>
            <Icon name="share" />
            {text.share.share}
          </button>
        )}
        <button type="button" class="button" onClick={() => setScanning(true)}>
          <Icon name="scan" />
          {text.share.qr}
        </button>
      </div>
      {/^(localhost|127\.|\[::1\])/.test(location.hostname) && (
        <p class="soft">{text.share.local}</p>
      )}
      {scanning && (
        <Sheet title={label} onClose={() => setScanning(false)}>
          <QrCode content={url} />
        </Sheet>
      )}
    </div>
  );
}
