import { useLayoutEffect } from "preact/hooks";
import type { Reply } from "../protocol";
import { betweenPeople, summons } from "../session/standing";
import { headline } from "../shell/Summaries";

/** Browsers notify only for a page on this machine or under HTTPS. */
export const canNotify = () => isSecureContext && "Notification" in window;

/** In a game by link, the tab's title says when its player is wanted, and so does a notification if he is elsewhere. */
export function useSummons(reply: Reply, byLink: boolean): void {
  const { title } = reply.scenario;
  const wanted = byLink && betweenPeople(reply) ? summons(reply) : null;
  const news = wanted ?? (byLink && reply.result ? headline(reply.result) : null);
  // An ordinary effect waits for a frame, which a tab in the background never draws.
  useLayoutEffect(() => {
    document.title = `${wanted ? `● ${wanted} · ` : ""}${title} · Vedette`;
    if (!news || document.hasFocus() || !canNotify() || Notification.permission !== "granted") return;
    try {
      const notice = new Notification(news, { body: `${title}, turn ${reply.turn}` });
      notice.onclick = () => focus();
      return () => notice.close();
    } catch {
      // Phones' browsers refuse to make one from a page.
    }
  }, [news]);
}
