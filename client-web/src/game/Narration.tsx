import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { stepsAlong } from "../maze/grid";
import type { Walk } from "../maze/history";
import type { Plan } from "../maze/plan";
import type { Game } from "../protocol";
import { text } from "../text";

/** Long enough for a screen reader to take up an announcement. */
const SPOKEN_MS = 1500;

interface NarrationProps {
  game: Game;
  lastWalk: Walk | undefined;
  plan: Plan | undefined;
  paths: boolean;
}

/** The board in words, for screen readers: the last move, the plan, and every known wall. */
export function Narration({ game, lastWalk, plan, paths }: NarrationProps): JSX.Element {
  // With paths hidden, a move's steps are told once, as the eye sees them once.
  const turn = lastWalk?.past.turn;
  const [told, setTold] = useState(turn);
  useEffect(() => {
    const timer = setTimeout(() => setTold(turn), SPOKEN_MS);
    return () => clearTimeout(timer);
  }, [turn]);

  const moved = lastWalk?.past.type === "moved" && lastWalk.past;
  const steps = moved && (paths || told !== turn) ? stepsAlong(lastWalk.path) : [];
  return (
    <div class="unseen">
      <p aria-live="polite">
        {steps.length > 0 && <span key={`steps ${turn}`}>{text.game.stepsTaken(steps)} </span>}
        {moved && <span key={turn}>{text.game.moveEnded(moved.wall, moved.at)}</span>}
      </p>
      <p aria-live="polite" aria-atomic="true">
        {plan && text.plan.spoken(plan, paths)}
      </p>
      <ul aria-label={text.game.knownWalls}>
        {game.walls.map((wall) => (
          <li key={String(wall)}>{text.game.wallAt(wall)}</li>
        ))}
      </ul>
    </div>
  );
}
