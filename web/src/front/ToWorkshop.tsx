import { workshopHash } from "../addresses";

export function ToWorkshop() {
  return (
    <section class="to-lab" aria-labelledby="workshop">
      <h2 id="workshop">What if?</h2>
      <p>Move the armies, redraw the ground or write a battle of your own, and play it at once.</p>
      <a class="button" href={workshopHash()}>
        Open the workshop
      </a>
    </section>
  );
}
