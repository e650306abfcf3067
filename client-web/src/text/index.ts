import { app } from "./app";
import { fairness } from "./fairness";
import { game } from "./game";
import { guide } from "./guide";
import { home } from "./home";
import { link } from "./link";
import { lobby } from "./lobby";
import { plan } from "./plan";
import { replay } from "./replay";
import { result } from "./result";
import { room } from "./room";
import { share } from "./share";
import { social } from "./social";

export type { Who } from "./grammar";

/** Every word that the page shows, apart from the server's own refusals. */
export const text = {
  app,
  fairness,
  game,
  home,
  link,
  lobby,
  plan,
  guide,
  replay,
  result,
  room,
  share,
  social,
} as const;
