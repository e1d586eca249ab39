interface Props {
  d: string;
  /** Suits the line to the zoom. */
  weight?: number;
  dashed?: boolean;
  /** Tints the inside, and so belongs under the counters. */
  washed?: boolean;
}

/** A hint's outline, in a violet that nothing else on a map uses. */
export function HintOutline({ d, weight = 1, dashed, washed }: Props) {
  return (
    <g class="pencil">
      {washed && <path class="wash" d={d} />}
      <path class="casing" d={d} stroke-width={9 * weight} />
      <path
        class="lead"
        d={d}
        stroke-width={5 * weight}
        stroke-dasharray={dashed ? `${12 * weight} ${8 * weight}` : undefined}
      />
    </g>
  );
}
