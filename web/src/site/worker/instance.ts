import start from "engine-glue";
import { type Answer, bytesOf, type Message, type Progress, type ToEngine, textOf } from "../messages";
import { type Bytes, cryptography } from "./cryptography";
import { unzipping } from "./unzip";

/** It throws only if the engine has crashed, and must then not be used again. */
export type Instance = (message: Message<ToEngine>) => Answer;

export async function instantiate(
  module: WebAssembly.Module,
  progressed?: (news: Progress) => void,
): Promise<Instance> {
  let memory: WebAssembly.Memory;
  let answer: Answer;
  // Made afresh each time, since memory moves as it grows.
  const bytes: Bytes = (at, size) => new Uint8Array(memory.buffer, at >>> 0, size);
  const send = (text: number, textSize: number, body: number, size: number) => {
    const head = JSON.parse(textOf(bytes(text, textSize)));
    if (head.is === "progress") progressed?.(head);
    else answer.push({ head, body: bytes(body, size).slice() });
  };

  const engine = await new Promise<Awaited<ReturnType<typeof start>>>((started, failed) => {
    const instantiateWasm = (imports: WebAssembly.Imports, take: (instance: WebAssembly.Instance) => void) =>
      WebAssembly.instantiate(module, imports)
        .then((instance) => {
          memory = instance.exports.memory as WebAssembly.Memory;
          take(instance);
        })
        .catch(failed);
    start({ imports: { send, ...cryptography(bytes), ...unzipping(bytes) }, instantiateWasm }).then(started, failed);
  });

  return ({ head, body = new Uint8Array() }) => {
    const text = bytesOf(JSON.stringify(head));
    const at = engine._vedette_allocate(text.length + body.length);
    bytes(at, text.length).set(text);
    bytes(at + text.length, body.length).set(body);
    answer = [];
    engine._vedette_receive(at, text.length, body.length);
    return answer;
  };
}
