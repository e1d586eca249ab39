import { capital } from "../words";
import type { Reviewing } from "./useReview";

export function ReviewProgress({ status, error, cancelled }: Reviewing) {
  const share = status?.progress ?? 0;
  const going =
    status?.state === "waiting"
      ? "Waiting for its turn."
      : "The computer is going over each decision. A large battle takes a minute or more.";
  return (
    <div class="review-progress">
      <p role="status">{cancelled ? "The review was cancelled." : error ? capital(error) : going}</p>
      {!cancelled && !error && (
        <p>
          <progress aria-label="The review" value={share} /> <span>{Math.floor(100 * share)}%</span>
        </p>
      )}
    </div>
  );
}
