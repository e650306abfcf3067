import "../room/room.css";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import type { ScreenProps } from "../app/routes";
import { GameView } from "../game/GameView";
import { witness } from "../reveal/witness";
import { Connection } from "../room/connection";
import { Lobby } from "../room/Lobby";
import { Trouble } from "../room/Trouble";
import { text } from "../text";
import { Loading, Notice } from "../ui/Notice";

export function RoomScreen({ id, query }: ScreenProps): JSX.Element {
  const spectate = query.has("watch");
  const connection = useMemo(() => new Connection(id, spectate), [id, spectate]);
  useEffect(() => () => connection.close(), [connection]);
  // Every message is noted, even one that a later message replaces before it is drawn.
  useLayoutEffect(() => connection.room.subscribe(witness), [connection]);

  const room = connection.room.value;
  const link = connection.link.value;
  const refusal = connection.refusal.value?.message;
  if (link === "refused") return <Notice title={text.room.refused} detail={refusal ?? ""} />;
  if (!room && link === "connecting") return <Loading />;
  if (!room) {
    return <Notice title={text.room.connecting} detail={refusal ?? text.room.connectingDetail} />;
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
      <Trouble connection={connection} />
      {room.game ? (
        <GameView key={room.game.round} {...view} game={room.game} />
      ) : (
        <Lobby {...view} />
      )}
    </>
  );
}
