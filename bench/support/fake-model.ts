import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";

/** An OpenAI-compatible server on loopback that waits, then gives its whole answer. */
export async function startFakeModel(waitMs: number, answer: (prompts: string[]) => string) {
  let busyMs = 0;
  const server = createServer(async (request, response) => {
    const began = performance.now();
    const { messages } = (await json(request)) as { messages: { content: string }[] };
    const delta = { role: "assistant", content: answer(messages.map(({ content }) => content)) };
    await setTimeout(waitMs);
    busyMs += performance.now() - began;
    response.writeHead(200, { "Content-Type": "text/event-stream" });
    response.end(
      `data: ${JSON.stringify({ choices: [{ index: 0, delta, finish_reason: "stop" }] })}\n\ndata: [DONE]\n\n`,
    );
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  return {
    baseUrl: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    /** All the time spent inside calls so far. */
    busyMs: () => busyMs,
    close: () => server.close().closeAllConnections(),
  };
}
