import { step, times } from "../../../art/geometry";
import { footprints } from "../arrange";
import { clearest } from "../boxes";
import type { Field } from "../field";
import type { Board } from "../types";

/** Where each prize's flag flies: at the top right of its area, or as near as counters allow. */
export function flagsOf(field: Field, board: Board) {
  const numbers = field.areas.map(({ number }) => ({ ...number, w: 11, h: 5, turn: 0 }));
  const taken = [...footprints(field, board), ...numbers];
  return board.prizes.map((prize) => {
    const area = field.at(prize.area);
    const sites = times(24, (n) => {
      const round = Math.ceil(n / 2) * (n % 2 ? 1 : -1) * 0.26;
      return { ...step(area, round - 0.8, area.room * 0.95), w: 13, h: 15, turn: 0, cost: n * 6 };
    });
    const flag = { ...prize, ...clearest(sites, taken) };
    taken.push(flag);
    return flag;
  });
}
