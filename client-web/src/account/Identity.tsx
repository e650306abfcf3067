import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { request } from "../app/api";
import { becomeGuest, requestAsGuest } from "../app/guest";
import { navigate, urlOf } from "../app/router";
import type { Guest, Transfer } from "../protocol";
import { account as words } from "../text/account";
import { Failure } from "../ui/Notice";
import { Sheet } from "../ui/Sheet";
import { TextForm } from "../ui/TextForm";
import { useAction } from "../ui/useAction";

/** Hands this identity to another device, or takes one over from there. */
export function Transfers({ onChanged }: { onChanged: () => void }): JSX.Element {
  const [open, setOpen] = useState(false);
  const [transfer, setTransfer] = useState<Transfer | null>(null);
  const offer = useAction(async () => setTransfer(await requestAsGuest("POST", "transfers")));
  const close = (): void => {
    setOpen(false);
    setTransfer(null);
  };
  async function redeem(code: string): Promise<void> {
    becomeGuest((await request<Guest>("POST", "transfers/redeem", { body: { code } })).token);
    close();
    onChanged();
  }
  return (
    <>
      <button type="button" class="button quiet" onClick={() => setOpen(true)}>
        {words.device}
      </button>
      {open && (
        <Sheet title={words.device} onClose={close}>
          {transfer ? (
            <div role="status">
              <p class="transfer-code" translate={false}>
                {transfer.code.match(/.{4}/g)?.join(" ")}
              </p>
              <p class="soft">{words.offered(transfer.expires_in_seconds / 60)}</p>
            </div>
          ) : (
            <>
              <button type="button" class="button primary" onClick={offer.run}>
                {words.offer}
              </button>
              <Failure message={offer.error} />
              <TextForm
                label={words.redeemLabel}
                action={words.redeem}
                onSubmit={redeem}
                input={{ autocapitalize: "characters", enterkeyhint: "go" }}
              />
              <p class="soft">{words.redeemWarning}</p>
            </>
          )}
        </Sheet>
      )}
    </>
  );
}

export function Deletion(): JSX.Element {
  const [asked, setAsked] = useState(false);
  const remove = useAction(async () => {
    await requestAsGuest("DELETE", "players/me");
    becomeGuest(null);
    navigate(urlOf(""));
  });
  return (
    <>
      <button type="button" class="button quiet" onClick={() => setAsked(true)}>
        {words.remove}
      </button>
      {asked && (
        <Sheet title={words.remove} onClose={() => setAsked(false)}>
          <p>{words.removeDetail}</p>
          <button type="button" class="button primary" onClick={remove.run}>
            {words.confirmRemove}
          </button>
          <Failure message={remove.error} />
        </Sheet>
      )}
    </>
  );
}
