// What the battle's own rules have just done.

import { useState } from "preact/hooks";
import { grouped } from "../lists";
import { isNews, type LogEntry, type SideId } from "../protocol";
import type { Scene } from "../session/scene";
import { RuleLink } from "../ui/Rulebook";

/** A side that does nothing is told of this turn and the last two. */
const MOST_TURNS = 3;

const isDeed = (entry: LogEntry & { how?: string }) =>
  !isNews(entry) && (["card", "order", "activate"].includes(entry.kind) || entry.how === "move");

/** The news since that side, or for an onlooker either side, last gave an order. */
function newsFor(log: LogEntry[], side: SideId | null): LogEntry[] {
  const news: LogEntry[] = [];
  let turns = 0;
  for (const entry of [...log].reverse()) {
    if (entry.kind === "turn" && ++turns === MOST_TURNS) break;
    if (isDeed(entry) && entry.side === (side ?? entry.side)) break;
    if (isNews(entry)) news.unshift(entry);
  }
  return news;
}

export function News({ scene: { view, side, reply } }: { scene: Scene }) {
  const [read, setRead] = useState<string[]>([]);
  // At one screen the seats number their entries differently, and an undo uses the numbers again.
  const stamp = ({ n, text }: LogEntry) => `${reply.seat} ${n} ${text}`;
  const all = newsFor(view.log, side);
  const news = all.filter((entry) => !read.includes(stamp(entry)));
  if (news.length === 0) return null;
  return (
    <div class="news">
      <button type="button" class="link" onClick={() => setRead(all.map(stamp))}>
        Dismiss
      </button>
      {[...grouped(news, ({ rule }) => rule ?? "")].reverse().map(([rule, entries]) => (
        <p key={rule}>
          {[...new Set(entries.map(({ text }) => text))].join(" ")} <RuleLink rule={rule}>Rule</RuleLink>
        </p>
      ))}
    </div>
  );
}
