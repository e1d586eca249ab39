// When a page is left and returned to. Each function gives back another, which stops the listening.

function on(events: string[], listener: (event: Event) => void): () => void {
  for (const event of events) addEventListener(event, listener);
  return () => {
    for (const event of events) removeEventListener(event, listener);
  };
}

/** The page goes out of sight, and whoever next sees it may be somebody else. */
export const onLeaving = (left: () => void, ...also: string[]) =>
  on(
    ["visibilitychange", "pagehide", ...also],
    ({ type }) => (type !== "visibilitychange" || document.hidden) && left(),
  );

/** The page may have missed something: it was hidden, frozen or off the network. */
export const onWaking = (woken: () => void) =>
  on(["visibilitychange", "online", "pageshow"], (event) => {
    const firstLoad = event instanceof PageTransitionEvent && !event.persisted;
    if (!document.hidden && !firstLoad) woken();
  });
