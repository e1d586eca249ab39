// The standing orders that a player at this page has until he gives others. A program's seat starts with none.

import { useContext, useEffect } from "preact/hooks";
import { GameContext } from "../Layout";

const LEFT_TO_STAFF = ["lend-leader", "losses", "retreat-path", "attack-losses", "advance", "empty-phases", "tidying"];

export function useUsualOrders(): void {
  const game = useContext(GameContext);
  const { side, reply } = game?.scene ?? {};
  const playing = side && !reply?.result && !reply?.bots[side];
  useEffect(() => {
    if (playing)
      void game?.session.presumeOrders(side, Object.fromEntries(LEFT_TO_STAFF.map((name) => [name, "staff"])));
  }, [side, playing]);
}
