import type { AnyBoard } from "../protocol";
import { percent } from "../words";
import type { RuleUse, Run } from "./findings";
import { Share } from "./Share";
import { hundredths } from "./wording";

function Uses({ rules }: { rules: RuleUse[] }) {
  return (
    <table>
      <thead>
        <tr>
          <th>Rule</th>
          <th class="number">Share of games</th>
          <th class="number">Times a game</th>
        </tr>
      </thead>
      <tbody>
        {rules.map(({ id, title, share, times }) => (
          <tr key={id}>
            <th scope="row">{title}</th>
            <Share of={share}>{percent(share)}</Share>
            <td class="number">{times < 0.01 ? "<0.01" : hundredths(times)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** How often each rule came into play, the battle's own first. */
export function Rules({ run, board }: { run: Run; board?: AnyBoard }) {
  const rules = [...run.rules].sort((a, b) => b.share - a.share || b.times - a.times);
  const special = rules.filter((rule) => rule.special);
  const common = rules.filter((rule) => !rule.special);
  const idle = board?.special_rules.filter(({ id }) => !rules.some((rule) => rule.id === id)) ?? [];
  return (
    <div>
      <h3>How often the special rules came into play</h3>
      {special.length > 0 ? <Uses rules={special} /> : <p>No special rule came into play.</p>}
      {idle.length > 0 && <p>Never came into play: {idle.map(({ title }) => title).join(", ")}.</p>}
      <p class="aside">
        A rule counts when it causes something or changes a roll. One that never did, or that only forbids things, has
        no row.
      </p>
      {common.length > 0 && (
        <details>
          <summary>The common rules ({common.length})</summary>
          <Uses rules={common} />
        </details>
      )}
    </div>
  );
}
