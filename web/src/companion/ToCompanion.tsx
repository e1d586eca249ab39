import { companionHash } from "../addresses";

const BATTLES = {
  berezina: "the Berezina",
  "friedland-3": "Friedland",
  borodino: "Borodino",
  austerlitz: "Austerlitz",
};

export function ToCompanion() {
  return (
    <section class="to-lab" aria-labelledby="companion">
      <h2 id="companion">Playing at a real table?</h2>
      <p>The companion counts the dice, gives the odds, keeps the clock and the score, and prints the sheets.</p>
      <div class="buttons">
        {Object.entries(BATTLES).map(([id, name]) => (
          <a key={id} class="button" href={companionHash(id)}>
            Companion for {name}
          </a>
        ))}
      </div>
    </section>
  );
}
