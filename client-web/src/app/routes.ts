import type { ComponentType } from "preact";
import { GuideScreen } from "../screens/GuideScreen";
import { Home } from "../screens/Home";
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
  [/^r\/([^/]+)\/?$/, lazy(async () => (await import("../screens/Room")).RoomScreen)],
  [/^g\/([^/]+)\/?$/, lazy(async () => (await import("../screens/ReplayScreen")).ReplayScreen)],
  [/^guide\/?$/, GuideScreen],
];
