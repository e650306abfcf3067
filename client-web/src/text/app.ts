export const app = {
  name: "Memory Maze",
  tab: (screen: string): string => `${screen} · Memory Maze`,
  home: "Go to the home page",
  myGames: "My games",
  close: "Close",
  loading: "Loading…",
  loadFailed: "This page did not load",
  retry: "Try again",
  unreachable: "The server is not answering. Check your connection and try again.",
  notFound: "You hit a wall",
  notFoundDetail: "There is no page at this address.",
} as const;
