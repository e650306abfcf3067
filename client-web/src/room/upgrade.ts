/** Reloads a page that is older than its server, but only once for each build. */
export function reloadIfOutdated(serverBuild: string): void {
  const ownBuild = document.querySelector<HTMLMetaElement>("meta[name=build]")?.content;
  // The history entry outlives a reload even where storage is blocked.
  if (!ownBuild || ownBuild === serverBuild || history.state?.reloadedFor === serverBuild) return;
  history.replaceState({ ...history.state, reloadedFor: serverBuild }, "");
  location.reload();
}
