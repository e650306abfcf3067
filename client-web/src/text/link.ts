export const link = {
  reconnecting: "Connection lost. Reconnecting…",
} as const;
