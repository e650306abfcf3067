import "../room/room.css";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { navigate, urlOf } from "../app/router";
import type { ScreenProps } from "../app/routes";
import { load, save } from "../app/storage";
import { GameView } from "../game/GameView";
import { Grandstand } from "../race/Grandstand";
import { witness } from "../reveal/witness";
import { Connection } from "../room/connection";
import { Latecomer } from "../room/Latecomer";
import { Lobby } from "../room/Lobby";
import { Trouble, troubleWith } from "../room/Trouble";
import { text } from "../text";
import { Loading, Notice } from "../ui/Notice";

/** How long a quick match's other player has to turn up. */
const STRANGER_PATIENCE_MS = 10_000;

export function RoomScreen({ id, query }: ScreenProps): JSX.Element {
  const spectate = query.has("watch");
  const connection = useMemo(() => new Connection(id, spectate), [id, spectate]);
  useEffect(() => () => connection.close(), [connection]);
  // Every message is noted, even one that a later message replaces before it is drawn.
  useLayoutEffect(() => connection.room.subscribe(witness), [connection]);

  const room = connection.room.value;
  const link = connection.link.value;
  const refusal = connection.refusal.value;
  const seated = room !== null && room.you !== null;
  // Nobody needs inviting to these, so they have no lobby to wait in.
  const { bot, rated } = room?.settings ?? {};
  const opening =
    seated && room.phase === "lobby" && Boolean(room.mode === "practice" || bot || rated);
  useEffect(() => {
    if (opening && link === "live") connection.send({ type: "ready" });
  }, [opening, link]);
  const stoodUp = rated && room?.phase === "lobby" && !spectate;
  useEffect(() => {
    if (!stoodUp) return;
    const seekAgain = (): void => {
      connection.send({ type: "leave" });
      navigate(urlOf("quick"), { replace: true });
    };
    const timer = setTimeout(seekAgain, link === "refused" ? 0 : STRANGER_PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [stoodUp, link]);
  useEffect(() => {
    if (seated && room.phase === "playing") save("unfinished", room.code);
    const over = link === "refused" || room?.phase === "ended";
    if (over && load("unfinished") === (room?.code ?? id)) save("unfinished", null);
  }, [seated, room?.phase, link]);

  if (link === "refused" && refusal) {
    const title = text.room.refusedFor[refusal.code] ?? text.room.refused;
    return <Notice title={title} detail={refusal.message} />;
  }
  if (!room && link === "connecting") return <Loading />;
  if (!room) {
    const unexplained = !refusal && connection.outage.value === "lost";
    const detail = unexplained ? text.room.connectingDetail : troubleWith(connection);
    return <Notice title={text.room.connecting} detail={detail ?? ""} />;
  }

  const live = link === "live";
  const view = {
    room,
    live,
    send: connection.send.bind(connection),
    rejoin: () => connection.rejoin(),
  };
  return (
    <>
      {!spectate && <Latecomer room={room} />}
      <Trouble connection={connection} />
      {!room.game ? (
        opening ? (
          <Loading />
        ) : (
          <Lobby {...view} watchOnly={spectate} />
        )
      ) : room.mode === "race" && !seated ? (
        <Grandstand {...view} game={room.game} />
      ) : (
        <GameView key={room.game.round} {...view} game={room.game} />
      )}
    </>
  );
}
