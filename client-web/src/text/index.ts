import { app } from "./app";
import { game } from "./game";
import { home } from "./home";
import { link } from "./link";
import { lobby } from "./lobby";
import { plan } from "./plan";
import { result } from "./result";
import { room } from "./room";

export type { Who } from "./grammar";

/** Every word that the page shows, apart from the server's own refusals. */
export const text = { app, game, home, link, lobby, plan, result, room } as const;
