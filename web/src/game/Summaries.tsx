// The dialogs that sum a game up: what it is, and how it ended.

import type { ComponentChildren } from "preact";
import { sortedEntries } from "../lists";
import type { Reply, Result } from "../protocol";
import { betweenPeople, headline, isSide } from "../session/summary";
import { Dialog, InfoDialog } from "../ui/Dialog";
import { capital, spaced } from "../words";

interface ResultProps {
  /** Its address. */
  review: string;
  onReport(): void;
  onTakeBack?(): void;
  reply: Reply;
  result: Result;
  onClose(): void;
  children: ComponentChildren;
}

function Laurel() {
  const branch = Array.from({ length: 8 }, (_, n) => (
    <path
      key={n}
      transform={`rotate(${22 + n * 17}) translate(0 40)`}
      d="M0 0q-4-10-15-9Q-12 0 0 0q-13 0-15 9Q-4 10 0 0"
    />
  ));
  return (
    <svg class="laurel" viewBox="-55 -52 110 104" aria-hidden="true">
      <g>{branch}</g>
      <g transform="scale(-1 1)">{branch}</g>
      <path class="colours" d="M-14-22q8-4 16 0t17 0v24q-9 4-17 0t-14 0v24h-2z" />
    </svg>
  );
}

export function ResultDialog({ reply, result, review, onReport, onTakeBack, onClose, children }: ResultProps) {
  const againstComputer = result.winner !== null && isSide(reply, reply.seat) && !betweenPeople(reply);
  return (
    <Dialog title={headline(result)} kind="result" onClose={onClose}>
      <div data-side={result.winner}>
        <Laurel />
      </div>
      <p class="reason">{result.reason.includes(" ") ? capital(result.reason) : `Decided by ${result.reason}`}</p>
      <p class="aside">
        {againstComputer && (result.winner === reply.seat ? "You have won. " : "The computer has won. ")}
        {reply.scenario.title}, turn {reply.turn}.
      </p>
      <div class="score">{children}</div>
      <p class="to-review">
        <a class="button primary" href={review}>
          Review the game
          <small>where it was won and lost</small>
        </a>
      </p>
      <div class="buttons">
        <button type="button" class="button" onClick={onClose}>
          Look at the field
        </button>
        <button type="button" class="button" onClick={onReport}>
          Battle report
        </button>
        <a class="button" href="#/">
          Another battle
        </a>
      </div>
      {onTakeBack && (
        <p class="aside">
          A die entered wrongly?{" "}
          <button type="button" class="link" onClick={onTakeBack}>
            Take back the last move
          </button>
        </p>
      )}
    </Dialog>
  );
}

export function About({ reply, onClose }: { reply: Reply; onClose(): void }) {
  const { scenario, options } = reply;
  return (
    <InfoDialog kind="" title={scenario.title} onClose={onClose}>
      <p class="aside">{scenario.subtitle}</p>
      <p>{scenario.description}</p>
      <ul>
        {sortedEntries(options).map(([name, value]) => (
          <li key={name}>
            {spaced(name)}: {value}
          </li>
        ))}
      </ul>
      <p class="aside">{scenario.credits}</p>
    </InfoDialog>
  );
}
