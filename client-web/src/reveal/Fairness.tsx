import "./reveal.css";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { text } from "../text";
import { Icon } from "../ui/Icon";
import { Sheet } from "../ui/Sheet";
import type { Sighting } from "./sighting";
import { CHECKS, commitmentTo, type Finished, failedChecks } from "./verify";

/** This page's own verdict on a reveal. A mismatch opens its details unasked. */
export function Fairness({ seen, ...finished }: Finished & { seen?: Sighting }): JSX.Element {
  const { game, result } = finished;
  const failed = useMemo(() => failedChecks(finished, seen), [game, result]);
  const [asked, setAsked] = useState<boolean | null>(null);
  const verdict = failed.length > 0 ? "mismatch" : seen?.early ? "verified" : "consistent";
  const words = text.fairness[verdict];
  return (
    <>
      <button type="button" class={`fairness ${verdict}`} onClick={() => setAsked(true)}>
        <Icon name={verdict === "mismatch" ? "warning" : "shield"} />
        {words.mark}
      </button>
      {(asked ?? verdict === "mismatch") && (
        <Sheet title={words.title} alarm={verdict === "mismatch"} onClose={() => setAsked(false)}>
          <p>{words.detail}</p>
          <ul class="checks">
            {CHECKS.map((check) => {
              const outcome = failed.includes(check) ? "failed" : "passed";
              return (
                <li key={check} class={outcome}>
                  <Icon name={outcome === "failed" ? "close" : "check"} />
                  {text.fairness[outcome][check]}
                </li>
              );
            })}
          </ul>
          <dl class="hashes soft">
            <dt>{text.fairness.promised}</dt>
            <dd>{seen?.commitment ?? game.commitment}</dd>
            <dt>{text.fairness.revealed}</dt>
            <dd>{commitmentTo(result)}</dd>
          </dl>
        </Sheet>
      )}
    </>
  );
}
