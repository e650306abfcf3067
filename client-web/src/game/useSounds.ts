import { useEffect, useRef } from "preact/hooks";
import { timelineOf } from "../board/timeline";
import type { Game } from "../protocol";
import type { Room } from "../room/fold";
import { play } from "../sound";

/** Sounds what happens while the page is open, in time with the pawns. */
export function useSounds(room: Room, { history, turn }: Game): void {
  const over = room.result !== null;
  const heard = useRef({ turns: history.length, over, quietAt: 0 }).current;

  useEffect(() => {
    if (room.mode === "duel" && history.length === 0 && !over) play("coin");
  }, []);

  useEffect(() => {
    const last = history.length > heard.turns ? history.at(-1) : undefined;
    if (last?.type === "moved") {
      const { landings, stop, end } = timelineOf(last.walked.length, last.wall !== null);
      for (const landing of landings) play("step", landing);
      if (last.wall) play("wall", stop);
      heard.quietAt = performance.now() + end;
    }
    const afterWalk = Math.max(0, heard.quietAt - performance.now()) + 100;
    if (last && last.seat !== room.you && turn?.seat === room.you) play("turn", afterWalk);
    if (over && !heard.over) {
      play(room.you !== null && room.result?.winner === room.you ? "win" : "end", afterWalk);
    }
    Object.assign(heard, { turns: history.length, over });
  }, [history.length, over]);
}
