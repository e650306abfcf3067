import "./sheet.css";
import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { text } from "../text";
import { Icon } from "./Icon";

interface SheetProps {
  title: string;
  /** For bad news, which a stray tap outside must not dismiss. */
  alarm?: boolean;
  onClose: () => void;
  children: ComponentChildren;
}

/** A modal panel, open for as long as it is rendered. */
export function Sheet({ title, alarm, onClose, children }: SheetProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing, unlike mere removal, hands the focus back.
    return () => element?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      class={alarm ? "sheet alarm" : "sheet"}
      role={alarm ? "alertdialog" : undefined}
      aria-labelledby={heading}
      onClose={onClose}
      onClick={(event) => event.target === event.currentTarget && !alarm && onClose()}
      // Keys pressed here are not for the game behind.
      onKeyDown={(event) => event.stopPropagation()}
    >
      <div class="sheet-body">
        <div class="sheet-head">
          <h2 id={heading}>{title}</h2>
          <button
            type="button"
            class="button square plain"
            aria-label={text.app.close}
            onClick={onClose}
          >
            <Icon name="close" />
          </button>
        </div>
        {children}
      </div>
    </dialog>
  );
}
