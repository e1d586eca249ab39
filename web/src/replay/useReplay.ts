// Where a replay stands, and the ways of moving through it.

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Source, useFrame } from "./useFrame";

/** How long play pauses on an action, and on one of which this viewer is told nothing. */
const [PAUSE_MS, SILENT_MS] = [900, 60];

export type Replay = ReturnType<typeof useReplay>;

export function useReplay(source: Source, firstSide: string) {
  const [step, setStep] = useState(0);
  const [side, setSide] = useState(firstSide);
  const [playing, setPlaying] = useState(false);
  const [speed, setSpeed] = useState(1);
  const { frame, error } = useFrame(source, { step, side });
  const steps = frame?.steps ?? 0;
  const ended = !!frame?.complete && step === steps;

  const line = frame?.view.log.at(-1);
  const heard = `${line?.n} ${line?.text}`;
  const heardBefore = useRef("");
  const ready = playing && frame?.step === step && step < steps;
  useEffect(() => {
    if (!ready) return;
    const rest = heard === heardBefore.current ? SILENT_MS : PAUSE_MS / speed;
    const timer = setTimeout(() => {
      heardBefore.current = heard;
      setStep((now) => (now === step ? step + 1 : now));
    }, rest);
    return () => clearTimeout(timer);
  }, [ready, step, speed]);
  useLayoutEffect(() => {
    if (ended || error) setPlaying(false);
  }, [ended, error]);

  const go = (to: (now: number) => number) => {
    setPlaying(false);
    setStep((now) => Math.max(0, Math.min(steps, to(now))));
  };
  const starts = [0, ...(frame?.turns.map((turn) => turn.step) ?? []), steps];
  const moves = {
    start: () => go(() => 0),
    turnBack: () => go((now) => Math.max(0, ...starts.filter((start) => start < now))),
    back: () => go((now) => now - 1),
    play: () => {
      if (ended) setStep(0);
      setPlaying(!playing);
    },
    on: () => go((now) => now + 1),
    turnOn: () => go((now) => starts.find((start) => start > now) ?? steps),
    end: () => go(() => steps),
  };
  return { frame, error, step, side, playing, speed, moves, setSide, setSpeed, seek: (to: number) => go(() => to) };
}
