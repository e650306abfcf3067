import type { JSX } from "preact";
import { openRoom } from "../app/rooms";
import type { BotLevel } from "../protocol";
import { text } from "../text";
import { Icon } from "../ui/Icon";
import { Failure } from "../ui/Notice";
import { useAction } from "../ui/useAction";

const LEVELS: BotLevel[] = ["easy", "medium", "hard"];
/** A bot does not mind waiting. */
const MOVE_SECONDS = 300;

/** One click starts a duel against any of the bots. */
export function BotChoice(): JSX.Element {
  return (
    <div class="modes bots">
      {LEVELS.map((level) => (
        <Level key={level} bot={level} />
      ))}
    </div>
  );
}

function Level({ bot }: { bot: BotLevel }): JSX.Element {
  const play = useAction(() => openRoom({ mode: "duel", bot, move_seconds: MOVE_SECONDS }));
  return (
    <>
      <button type="button" onClick={play.run}>
        <Icon name="bot" />
        <strong>{text.home.bots[bot][0]}</strong> <span class="soft">{text.home.bots[bot][1]}</span>
      </button>
      <Failure message={play.error} />
    </>
  );
}
