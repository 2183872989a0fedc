import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { z } from "zod";
import { createModelClient } from "../../model/model-client.ts";
import { MOST_EXECUTIONS, replyOf } from "../../runtime/run-rules.ts";
import { createSettings, removeLibrarySettings } from "../../settings/settings.ts";
import { type Approve, type CaseKit, createKit, type Variables } from "./kit.ts";

const Values = z.record(z.string(), z.unknown());
const Task = z.object({ message: z.string(), context: Values, fields: Values.optional(), mcpUrl: z.url() });

type Options = { context: { kit: CaseKit }; recursionLimit: number; signal: AbortSignal };
type Graph = { invoke(input: { variables: Variables }, options: Options): Promise<{ variables: Variables }> };

/** Serves a graph on this computer: each POST is one case, and is answered with its reply. */
export function serveAgent(graph: Graph, { port, approve }: { port: number; approve: Approve }): void {
  removeLibrarySettings(process.env);
  const modelFor = createModelClient(createSettings(process.cwd(), process.env).provider);

  async function replyTo({ message, context, fields, mcpUrl }: z.infer<typeof Task>, signal: AbortSignal) {
    const mcp = new Client({ name: "agent", version: "1" });
    await mcp.connect(new StreamableHTTPClientTransport(new URL(mcpUrl)));
    const kit = createKit(mcp, modelFor({ signal, onUsage() {} }), approve, fields);
    const { variables } = await graph
      .invoke(
        { variables: { message, context, conversation: [] } },
        { context: { kit }, recursionLimit: MOST_EXECUTIONS, signal },
      )
      .finally(() => mcp.close());
    return replyOf(variables);
  }

  const server = createServer(async (request, response) => {
    // A browser sends an Origin, and no web page may spend the model's credit.
    if (request.headers.origin) return void response.writeHead(403).end();
    const caller = new AbortController();
    response.on("close", () => response.writableEnded || caller.abort());
    try {
      const reply = await replyTo(Task.parse(await json(request)), caller.signal);
      response.setHeader("Content-Type", "application/json").end(JSON.stringify({ reply }));
    } catch (error) {
      console.error(error);
      response.writeHead(500, { "Content-Type": "text/plain; charset=utf-8" }).end(String(error));
    }
  });
  server.listen(port, "127.0.0.1", () => console.log(`http://127.0.0.1:${(server.address() as AddressInfo).port}`));
}
