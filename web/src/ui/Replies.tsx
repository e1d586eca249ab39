import { percent } from "../words";
import "./replies.css";

export interface ReplyLine {
  label: string;
  /** Of its coming off, if the enemy tries it. Absent where it is sure. */
  chance?: number;
  /** What the attack then comes to. */
  gist: string;
}

/** What the enemy may do about an attack, and what each answer makes of the odds. */
export function Replies({ replies }: { replies: ReplyLine[] }) {
  if (replies.length === 0) return null;
  return (
    <ul class="replies" aria-label="What the enemy may do">
      {replies.some(({ chance }) => chance !== undefined) && (
        <li class="aside">The defender chooses. In brackets is the chance that each comes about.</li>
      )}
      {replies.map(({ label, chance, gist }) => (
        <li key={label}>
          <b>
            {label}
            {chance !== undefined && ` (${percent(chance)})`}:
          </b>{" "}
          {gist}
        </li>
      ))}
    </ul>
  );
}
