// The replay's controls.

import { type Frame, unstruck } from "../protocol";
import { headline } from "../session/summary";
import { useKeyDown } from "../ui/input";
import { capital, classes } from "../words";
import type { Replay } from "./useReplay";

type Move = keyof Replay["moves"];

/** Each move's label, key, the key's name and icon. */
const MOVES: [Move, string, string, string, string][] = [
  ["start", "To the start", "Home", "Home", "M4 4h2v12H4zM16 4v12l-9-6z"],
  ["turnBack", "Back a turn", "PageUp", "Page Up", "M10 4v12l-8-6zM18 4v12l-8-6z"],
  ["back", "Back a step", "ArrowLeft", "←", "M12 3l2 2-5 5 5 5-2 2-7-7z"],
  ["play", "Play", " ", "Space", "M6 3v14l11-7z"],
  ["on", "On a step", "ArrowRight", "→", "M8 3L6 5l5 5-5 5 2 2 7-7z"],
  ["turnOn", "On a turn", "PageDown", "Page Down", "M10 4v12l8-6zM2 4v12l8-6z"],
  ["end", "To the end", "End", "End", "M14 4h2v12h-2zM4 4v12l9-6z"],
];
const PAUSE = "M5 4h4v12H5zM11 4h4v12h-4z";
const SPEEDS = [1, 3, 10];

/** The keys work anywhere on the page, except where they already mean something. */
function useKeys(moves: Replay["moves"]): void {
  useKeyDown((event) => {
    const [move] = MOVES.find(([, , key]) => key === event.key) ?? [];
    const taken = `dialog, select, .sidebar${move === "play" ? ", button, summary" : ""}`;
    const held = event.shiftKey || event.altKey || event.ctrlKey || event.metaKey;
    if (!move || held || event.defaultPrevented || (event.target as Element).closest(taken)) return;
    event.preventDefault();
    moves[move]();
  });
}

export function Controls({ replay, frame }: { replay: Replay; frame: Frame }) {
  const { moves, playing, step, speed } = replay;
  const { result, steps } = frame;
  const last = unstruck(frame.view.log).at(-1);
  useKeys(moves);
  const told = result ? `${headline(result)}: ${result.reason}.` : frame.step === 0 ? "The set-up." : last?.text;
  return (
    <section class="transport" aria-label="Replay" data-side={result ? result.winner : last?.side}>
      <p aria-live={playing ? "off" : "polite"}>{replay.error ? capital(replay.error) : told}</p>
      <div class="scrub">
        <input
          type="range"
          aria-label="Step"
          aria-valuetext={`Step ${step} of ${steps}, turn ${frame.turn}`}
          min={0}
          max={steps}
          value={step}
          onInput={(event) => replay.seek(event.currentTarget.valueAsNumber)}
        />
        <div aria-hidden="true">
          {frame.turns.map((turn) => (
            <i key={turn.step} style={{ left: `${(100 * turn.step) / steps}%` }} />
          ))}
        </div>
      </div>
      <div class="buttons">
        <span class="counted">
          Step {step} of {steps}
          {!frame.complete && " so far"}
        </span>
        {MOVES.map(([move, name, , key, icon]) => {
          const [label, path] = move === "play" && playing ? ["Pause", PAUSE] : [name, icon];
          return (
            <button
              key={move}
              type="button"
              class={classes("button", move === "play" && "primary")}
              aria-label={label}
              title={`${label} (${key})`}
              onClick={moves[move]}
            >
              <svg viewBox="0 0 20 20" aria-hidden="true">
                <path d={path} />
              </svg>
            </button>
          );
        })}
        <select
          aria-label="Speed"
          value={speed}
          onChange={(event) => replay.setSpeed(Number(event.currentTarget.value))}
        >
          {SPEEDS.map((each) => (
            <option key={each} value={each}>
              {each}×
            </option>
          ))}
        </select>
      </div>
    </section>
  );
}
