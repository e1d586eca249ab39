/** A hint's outline, in the violet pencil that nothing else on a map is drawn in. `weight` suits it to the zoom. */
export function Pencil({ d, weight = 1, dashed }: { d: string; weight?: number; dashed?: boolean }) {
  return (
    <g class="pencil">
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
