import type { Working } from "../protocol";
import { capital, figure } from "../words";
import { RuleLink } from "./Rulebook";

const signed = (amount: number, first: boolean) => (amount < 0 || first ? "" : "+") + figure(amount);

/** Explained sums, each term a link to its rule. */
export function Arithmetic({ working }: { working: Working[] }) {
  return (
    <>
      {working.map((sum, at) => (
        <table class="sum" key={at}>
          <tbody>
            {sum.terms.map((term, index) => (
              <tr key={index}>
                <td>{signed(term.amount, index === 0)}</td>
                <th scope="row">
                  <RuleLink rule={term.rule}>{capital(term.what)}</RuleLink>
                </th>
              </tr>
            ))}
          </tbody>
          <tfoot>
            <tr>
              <td>{figure(sum.total)}</td>
              <th scope="row">{capital(sum.title)}</th>
            </tr>
          </tfoot>
        </table>
      ))}
    </>
  );
}
