import type { ComponentChildren } from "preact";

/** A whole page that says one thing. */
export function Message({ title, children }: { title: string; children?: ComponentChildren }) {
  return (
    <main class="message paper">
      <h1>{title}</h1>
      <p>{children}</p>
      <a href="#/">Back to the battles</a>
    </main>
  );
}
