import type { ComponentType } from "preact";
import { GuideScreen } from "../screens/GuideScreen";
import { Home } from "../screens/Home";
import { PracticeScreen } from "../screens/PracticeScreen";
import { RoomScreen } from "../screens/Room";
import { lazy } from "./lazy";

export interface ScreenProps {
  /** What the route's pattern captured, such as a room code. */
  id: string;
  query: URLSearchParams;
}

export type Screen = ComponentType<ScreenProps>;

/** Patterns match the path below the app's root. */
export const routes: [RegExp, Screen][] = [
  [/^$/, Home],
  [/^r\/([^/]+)\/?$/, RoomScreen],
  [/^g\/([^/]+)\/?$/, lazy(async () => (await import("../screens/ReplayScreen")).ReplayScreen)],
  [/^practice\/?$/, PracticeScreen],
  [/^daily\/?$/, lazy(async () => (await import("../screens/DailyScreen")).DailyScreen)],
  [/^classic\/?$/, lazy(async () => (await import("../screens/ClassicScreen")).ClassicScreen)],
  [/^quick\/?$/, lazy(async () => (await import("../screens/QuickScreen")).QuickScreen)],
  [/^me\/?$/, lazy(async () => (await import("../screens/MyGames")).MyGames)],
  [/^leaderboard\/?$/, lazy(async () => (await import("../screens/Leaders")).Leaders)],
  [/^guide\/?$/, GuideScreen],
];
