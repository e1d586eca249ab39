import { useLayoutEffect } from "preact/hooks";
import type { Reply } from "../protocol";
import { betweenPeople, headline, reasonAwaited } from "../session/summary";
import type { TurnNotice } from "./sw";

/** Browsers notify only for a page on this machine or under HTTPS. */
export const canNotify = () => "serviceWorker" in navigator && "Notification" in window;

/** Gives back a function that takes the notification down. */
function notify(wanted: TurnNotice): () => void {
  const { serviceWorker } = navigator;
  const worker = serviceWorker.register("sw.js").then(() => serviceWorker.ready);
  // Where site data is blocked there is no worker, and the tab's title must do.
  const using = (use: (registration: ServiceWorkerRegistration) => unknown) => void worker.then(use).catch(() => {});
  using(({ active }) => active?.postMessage(wanted));
  return () =>
    using(async (registration) => {
      const shown = await registration.getNotifications({ tag: wanted.tag });
      shown.find(({ title }) => title === wanted.title)?.close();
    });
}

/** In a game by link, the tab's title says when its player is wanted, and so does a notification if he is elsewhere. */
export function useTurnNotice(reply: Reply, byLink: boolean): void {
  const { title } = reply.scenario;
  const wanted = byLink && betweenPeople(reply) ? reasonAwaited(reply) : null;
  const news = wanted ?? (byLink && reply.result ? headline(reply.result) : null);
  // An ordinary effect waits for a frame, which a tab in the background never draws.
  useLayoutEffect(() => {
    document.title = `${wanted ? `● ${wanted} · ` : ""}${title} · Vedette`;
    if (!news || document.hasFocus() || !canNotify() || Notification.permission !== "granted") return;
    return notify({ title: news, body: `${title}, turn ${reply.turn}`, tag: location.href });
  }, [news]);
}
