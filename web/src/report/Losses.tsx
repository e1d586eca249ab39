import type { SideId } from "../protocol";
import { capital, percent } from "../words";
import { colourOf } from "./Chart";
import type { Run, Sides } from "./findings";
import { Share } from "./Share";
import { useFirst } from "./useFirst";
import { tenths } from "./wording";

const FEW_UNITS = 8;

function Army({ run, sides, side }: { run: Run; sides: Sides; side: SideId }) {
  const { measure, units } = run.losses;
  const own = units.filter((unit) => unit.side === side).sort((a, b) => b.lost - a.lost);
  const [shown, more] = useFirst(own, FEW_UNITS, "units");
  const greatest = Math.max(1, ...units.map(({ lost, strength }) => strength ?? lost));
  return (
    <div>
      <h3>{capital(side)} losses</h3>
      <p>
        {tenths(own.reduce((sum, { lost }) => sum + lost, 0))} {measure} in an average game.
      </p>
      <table>
        <thead>
          <tr>
            <th>Unit</th>
            <th class="number">{capital(measure)} lost</th>
            <th class="number">Destroyed</th>
          </tr>
        </thead>
        <tbody>
          {shown.map(({ label, strength, lost, destroyed }, index) => (
            <tr key={index}>
              <th scope="row">{label}</th>
              <Share of={lost / (strength ?? greatest)} colour={colourOf(sides, side)}>
                {tenths(lost)}
                {strength !== null && ` of ${strength}`}
              </Share>
              <td class="number">{percent(destroyed)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {more}
    </div>
  );
}

/** Each army's units, the hardest hit first. */
export function Losses({ run, sides }: { run: Run; sides: Sides }) {
  return (
    <div class="pair losses">
      {sides.map((side) => (
        <Army key={side} run={run} sides={sides} side={side} />
      ))}
    </div>
  );
}
