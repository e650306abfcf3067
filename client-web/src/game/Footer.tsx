import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { WALLS } from "../maze/grid";
import type { Game } from "../protocol";
import type { RoomView } from "../room/view";
import { text } from "../text";
import { useCountdown } from "../ui/useCountdown";

/** The count of walls, and the ways to end a game early. */
export function Footer({ room, live, send, game }: RoomView & { game: Game }): JSX.Element {
  const [confirming, setConfirming] = useState(false);
  const playing = room.you !== null && game.turn !== null;
  const forfeit = room.you === null ? null : room.players[1 - room.you]?.forfeit_in_ms;
  const claimIn = useCountdown(typeof forfeit === "number" ? room.rosterAt + forfeit : null);

  const action = (label: string, onClick: () => void, look = "quiet"): JSX.Element => (
    <button type="button" class={`button ${look}`} disabled={!live} onClick={onClick}>
      {label}
    </button>
  );

  function summary(): JSX.Element | string {
    if (confirming) return action(text.game.confirmResign, () => send({ type: "resign" }), "grave");
    if (claimIn === 0) return action(text.game.claim, () => send({ type: "claim" }), "primary");
    if (claimIn !== null) return text.game.claimIn(claimIn);
    return text.game.wallsFound(game.walls.length, WALLS);
  }

  // Cancelling takes the place of "Resign", so a double tap never resigns.
  const toggle = confirming ? text.game.keepPlaying : text.game.resign;
  return (
    <div class="game-footer soft">
      <span>{summary()}</span>
      {playing && action(toggle, () => setConfirming(!confirming))}
    </div>
  );
}
