import type { JSX } from "preact";
import { Token } from "../board/pieces";
import { stepsAlong } from "../maze/grid";
import type { Walk } from "../maze/history";
import type { Room } from "../room/fold";
import { nameOf, seatShape } from "../room/view";
import { text } from "../text";
import { Icon } from "../ui/Icon";

interface MoveListProps {
  room: Room;
  walks: Walk[];
  /** Whether each move's steps may be listed. */
  paths?: boolean;
}

/** Every turn so far, the latest first. */
export function MoveList({ room, walks, paths = true }: MoveListProps): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <ol class="moves" aria-label={text.game.moves} tabIndex={0}>
      {walks.toReversed().map(({ past, path, wall }) => {
        const steps = paths ? stepsAlong(path) : [];
        return (
          <li key={past.turn}>
            <span class="move-number">{past.turn}</span>
            <Token shape={seatShape(room, past.seat)} />
            <span class="unseen">
              {[nameOf(room, past.seat), ...steps.map((step) => text.plan.steps[step])].join(", ")}
            </span>
            {steps.map((step, index) => (
              <Icon key={index} name={step} />
            ))}
            {!paths && !wall && past.type === "moved" && <span class="soft">{text.game.safe}</span>}
            {wall && <span class="move-wall">{text.game.wall}</span>}
            {past.type === "timed_out" && <span class="soft">{text.game.noTime}</span>}
          </li>
        );
      })}
    </ol>
  );
}
