// The markers that a battle's triggers move, each on its track.

import type { ComponentChildren } from "preact";
import type { BattleCounter } from "../protocol";
import { capital } from "../words";
import { line, type Point, translate, xy } from "./geometry";

const MOST_LETTERS = 20;

interface Props {
  counters: BattleCounter[];
  at(place: string): Point;
  /** How far below its place a marker hangs, clear of what stands there. */
  drop: number;
  scale?: number;
  /** They lie over the tracks and under the markers. */
  children?: ComponentChildren;
}

export function Markers({ counters, at, drop, scale = 1, children }: Props) {
  const markers = counters.filter((counter) => counter.at);
  return (
    <>
      {markers.map(({ id, track }) => (
        <g key={id} class="marker-track" stroke-width={2 * scale}>
          <path d={line(track.map(at))} stroke-dasharray={4 * scale} />
          <path d={track.map((place) => `M${xy(at(place))}h0`).join("")} stroke-width={10 * scale} />
        </g>
      ))}
      {children}
      {markers.map(({ id, label, at: place }, index) => {
        const name = label.length > MOST_LETTERS ? `${label.slice(0, MOST_LETTERS - 1)}…` : label;
        const half = name.length * 3 + 8;
        const below = drop + 19 * markers.slice(0, index).filter((other) => other.at === place).length;
        return (
          <g
            key={id}
            class="rule-marker"
            data-at={place}
            transform={`${translate(at(place ?? ""))} scale(${scale}) translate(0 ${below})`}
          >
            <path d={`M${-half}-8H-6l6-7 6 7H${half}V9H${-half}z`} />
            <text y="5">{capital(name)}</text>
          </g>
        );
      })}
    </>
  );
}
