import type { VNode } from "preact";

/** A row of dice for a line of text, given how to draw one that is 44 across. */
export function rowOf<Face extends string | number>(Die: (props: { face: Face; scored?: boolean }) => VNode) {
  return function Dice({ faces, scored }: { faces: Face[]; scored?: boolean[] }) {
    const said = faces.map((face, index) => (scored?.[index] ? `${face} (a hit)` : face)).join(", ");
    return (
      <span class="dice" role="img" aria-label={said}>
        {faces.map((face, index) => (
          <svg key={index} viewBox="-22 -22 44 44" aria-hidden="true">
            <Die face={face} scored={scored?.[index]} />
          </svg>
        ))}
      </span>
    );
  };
}

/** Draws the dice of a log entry, if it has any. */
export const diceOfEntry =
  <Face,>(Dice: (props: { faces: Face[]; scored?: boolean[] }) => VNode) =>
  ({ entry: { dice, scored } }: { entry: { dice?: Face[]; scored?: boolean[] } }) =>
    dice?.length ? <Dice faces={dice} scored={scored} /> : null;
