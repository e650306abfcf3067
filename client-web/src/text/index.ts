import { app } from "./app";
import { fairness } from "./fairness";
import { game } from "./game";
import { guide } from "./guide";
import { home } from "./home";
import { link } from "./link";
import { lobby } from "./lobby";
import { plan } from "./plan";
import { race } from "./race";
import { replay } from "./replay";
import { result } from "./result";
import { room } from "./room";
import { share } from "./share";
import { social } from "./social";
import { solo } from "./solo";

export type { Who } from "./grammar";

/**
 * This folder holds every word that the page shows, apart from the server's own refusals.
 * A screen that loads on demand imports its own file, which keeps it out of the first load.
 */
export const text = {
  app,
  fairness,
  game,
  home,
  link,
  lobby,
  plan,
  guide,
  race,
  replay,
  result,
  room,
  share,
  social,
  solo,
} as const;
