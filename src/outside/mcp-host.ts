import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import { CallToolRequestSchema, ListToolsRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import pLimit from "p-limit";
import { callTool } from "../runtime/tool-gate.ts";
import type { Turn } from "../runtime/turn.ts";
import { catalogueOf, jsonSchemaOf } from "../world/parameters.ts";

const MOST_CALLS = 200;

/**
 * Serves a step's tools over MCP, through the same gate as a design's. The address is on loopback, cannot be guessed,
 * and ends with `close`. That rethrows a failure of the world, which the client saw only as a failed call.
 */
export async function serveTools(turn: Turn, mostCalls = MOST_CALLS) {
  const path = `/mcp/${randomUUID()}`;
  // The ledger and the case's faults count calls, so they take turns.
  const inTurn = pLimit(1);
  const tools = catalogueOf(turn.run.world).map(({ name, description, parameters, writes }) => ({
    name,
    description,
    inputSchema: { ...jsonSchemaOf(parameters), type: "object" as const },
    annotations: { readOnlyHint: !writes },
  }));
  let [calls, closed] = [0, false];
  let failure: unknown;

  async function call(name: string, values: unknown) {
    if (closed || ++calls > mostCalls)
      return { error: `A case can make ${mostCalls} tool calls, and none after its reply.` };
    return callTool(turn, name, values).catch((error) => {
      failure = error;
      throw error;
    });
  }

  /** With no session, each request gets a server of its own. */
  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    // A browser sends an Origin, and no page has any business here.
    if (request.url !== path || request.headers.origin) return void response.writeHead(404).end();
    if (request.method !== "POST") return void response.writeHead(405, { Allow: "POST" }).end();
    const mcp = new Server({ name: "agent-lab", version: "1" }, { capabilities: { tools: {} } });
    mcp.setRequestHandler(ListToolsRequestSchema, () => ({ tools }));
    mcp.setRequestHandler(CallToolRequestSchema, async ({ params }) => {
      const { result, error }: { result?: unknown; error?: string } = await inTurn(
        call,
        params.name,
        params.arguments ?? {},
      );
      return { isError: Boolean(error), content: [{ type: "text", text: error ?? JSON.stringify(result ?? null) }] };
    });
    const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined, enableJsonResponse: true });
    response.on("close", () => void mcp.close());
    await mcp.connect(transport);
    await transport.handleRequest(request, response);
  }

  const server = createServer((request, response) => void answer(request, response).catch(() => response.destroy()));
  await once(server.listen(0, "127.0.0.1"), "listening");

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${path}`,
    async close(): Promise<void> {
      closed = true;
      server.close();
      // A call that is under way belongs in the ledger.
      await inTurn(() => server.closeAllConnections());
      if (failure) throw failure;
    },
  };
}
