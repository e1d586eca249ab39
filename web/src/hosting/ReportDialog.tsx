import { useEffect, useState } from "preact/hooks";
import type { Session } from "../session/session";
import { Dialog } from "../ui/Dialog";
import { downloadReport } from "./downloads";
import { ReviewProgress } from "./ReviewProgress";
import { useReview } from "./useReview";

/** A finished game's report holds its review, and so waits for that. */
export function ReportDialog({ session, onClose }: { session: Session; onClose(): void }) {
  const reviewing = useReview(session.link.id, session.onlookerToken());
  const [impatient, setImpatient] = useState(false);
  const writing = impatient || reviewing.status?.state === "finished";
  useEffect(() => {
    if (writing) void downloadReport(session).then(onClose);
  }, [writing]);
  const cancel = () => {
    reviewing.cancel();
    onClose();
  };
  const goWithout = () => {
    reviewing.cancel();
    setImpatient(true);
  };
  return (
    <Dialog title="Battle report" onClose={cancel}>
      {writing ? (
        <p role="status">Writing the report…</p>
      ) : (
        <>
          <p>It includes the review, and will download when that is ready.</p>
          <ReviewProgress {...reviewing} />
          <div class="buttons">
            <button type="button" class="button" onClick={cancel}>
              Cancel
            </button>
            <button type="button" class="button" onClick={goWithout}>
              Download without the review
            </button>
          </div>
        </>
      )}
    </Dialog>
  );
}
