import { type Shape, shapeOf } from "../board/pieces";
import { pawnIndex } from "../maze/history";
import type { ClientMessage } from "../protocol";
import { text, type Who } from "../text";
import type { Room } from "./fold";

/** What every part of a room's screen is handed. */
export interface RoomView {
  room: Room;
  /** Whether `room` is current, and so whether `send` can work. */
  live: boolean;
  send: (message: ClientMessage) => void;
  /** Says `hello` afresh, to show a new name or take a free seat. */
  rejoin: () => void;
}

export function nameOf(room: Pick<Room, "players">, seat: number): string {
  return room.players[seat]?.name || text.room.deletedPlayer;
}

/** A duellist reads "Your opponent", which fits on one line however long the name is. */
export function who(room: Room, seat: number): Who {
  if (seat === room.you) return null;
  const opponent = room.settings.bot ? text.room.theBot : text.room.opponent;
  return room.mode === "duel" && room.you !== null ? opponent : nameOf(room, seat);
}

export function seatShape(room: Pick<Room, "mode">, seat: number): Shape {
  return shapeOf(pawnIndex(room.mode, seat));
}
