// The parts of the page that a game and its replay share.

import { Counts } from "../boards/counters";
import type { Slots } from "../boards/Layout";
import type { Renderer } from "../boards/renderer";

export function TurnAndScore({ turn, board, renderer }: { turn: number; board: unknown; renderer: Renderer }) {
  return (
    <>
      <div class="score">
        <p class="turn">
          Turn <b>{turn}</b>
        </p>
        <renderer.Score board={board} />
      </div>
      <Counts board={board} />
    </>
  );
}

export function SidePanels({ panels, detail }: Pick<Slots, "panels" | "detail">) {
  return (
    <>
      <div class="panels">{panels}</div>
      <section class="detail" aria-label="Details" tabindex={0}>
        {detail}
      </section>
    </>
  );
}
