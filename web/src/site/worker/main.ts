// A Worker. It is first given the engine and the name of a lock, and then answers each message with one of its own.
// News of its progress may come before that.

import { instantiate } from "./instance";

addEventListener(
  "message",
  ({ data: { module, lock } }) => {
    // A Worker that the browser ends says nothing, but its lock is freed. Some browsers give a file no locks.
    const locked = new Promise<boolean>((held) => {
      const forEver = () => new Promise(() => held(true));
      Promise.resolve()
        .then(() => navigator.locks.request(lock, forEver))
        .catch(() => held(false));
    });
    Promise.all([instantiate(module, (news) => postMessage(news)), locked]).then(([receive, hasLock]) => {
      addEventListener("message", ({ data }) => {
        const answer = receive(data);
        postMessage(answer, { transfer: answer.flatMap(({ body }) => body?.buffer ?? []) });
      });
      postMessage(hasLock);
    }, reportError);
  },
  { once: true },
);
