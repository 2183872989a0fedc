import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";

export const FAKE_KEY = "sk-fake-7f3a9c1e5b";

const KNOWN_PARAMETERS = ["model", "messages", "stream", "stream_options", "response_format", "thinking", "tools"];

function roleOf({ messages }) {
  const system = messages[0].content;
  const shapes = {
    chooser: '{"facts"',
    summariser: '{"items"',
    techLead: '{"answer"',
    agent: "this step's inputs",
    reader: "follows this schema",
    router: '{"condition"',
  };
  return Object.keys(shapes).find((role) => system.includes(shapes[role])) ?? "stakeholder";
}

/** What a real provider would refuse. */
function objection(request, body, { key, kind }) {
  if (request.method !== "POST" || request.url !== "/v1/chat/completions") return `no route ${request.url}`;
  if (request.headers.authorization !== (key ? `Bearer ${key}` : undefined)) return "wrong authorization header";
  const unknown = Object.keys(body).find((name) => !KNOWN_PARAMETERS.includes(name));
  if (unknown) return `unknown parameter ${unknown}`;
  if (body.thinking && kind !== "deepseek") return "unknown parameter thinking";
  if (kind === "deepseek" && body.thinking?.type !== "disabled") return "thinking was left on";
  if (body.model !== "fake-model" || !body.stream) return "wrong model, or not streamed";
  const roles = body.messages.map(({ role }) => role).join(" ");
  if (!/^system (user assistant )*user( assistant( tool)+)*$/.test(roles)) return `roles out of turn: ${roles}`;
  if (body.messages.some(({ content, tool_calls }) => !tool_calls && (typeof content !== "string" || !content)))
    return "an empty message";
  const calls = body.messages.flatMap(({ tool_calls = [] }) => tool_calls);
  const results = body.messages.filter(({ role }) => role === "tool").map(({ tool_call_id }) => tool_call_id);
  if (calls.map(({ id }) => id).join() !== results.join()) return "each tool call needs exactly one result";
  if (calls.some((call) => !/^\{.*\}$/s.test(call.function.arguments)))
    return "a tool call's arguments are not an object";
  if (body.tools?.length === 0 || body.tools?.some((tool) => tool.function.parameters.type !== "object"))
    return "bad tools";
  if (!body.response_format) return undefined;
  if (body.response_format.type !== "json_object") return "response_format must be json_object";
  if (!body.messages.some(({ content }) => /json/i.test(content))) return 'the prompt lacks the word "json"';
}

async function stream(response, body, step) {
  const send = (data) => response.write(`data: ${JSON.stringify({ object: "chat.completion.chunk", ...data })}\n\n`);
  const delta = (fields, finish_reason = null) => send({ choices: [{ index: 0, delta: fields, finish_reason }] });
  const say = (text) => {
    for (const piece of text.match(/.{1,5}/gsu) ?? []) delta({ content: piece });
  };

  response.writeHead(200, { "Content-Type": "text/event-stream" });
  response.write("\n\n: keep-alive\n\n");
  if (step.raw) return response.end(step.raw);
  delta({ role: "assistant", content: null, reasoning_content: "private reasoning" });
  const content = typeof step.content === "function" ? step.content(body) : step.content;
  say(typeof content === "string" ? content : JSON.stringify(content));
  for (const [index, [name, values]] of (step.calls ?? []).entries()) {
    const id = `call_${body.messages.length}_${index}`;
    delta({ tool_calls: [{ index, id, type: "function", function: { name, arguments: "" } }] });
    const json = typeof values === "string" ? values : JSON.stringify(values);
    for (const piece of json.match(/.{1,7}/gsu)) delta({ tool_calls: [{ index, function: { arguments: piece } }] });
  }
  if (step.rest) say(await step.rest);
  if (step.finish === "reset") return response.write("", () => response.destroy());
  if (step.finish === "none") return response.end();
  delta({}, step.finish ?? (step.calls ? "tool_calls" : "stop"));
  if (body.stream_options?.include_usage) {
    send({ choices: [], usage: { prompt_tokens: 100, completion_tokens: 10, total_tokens: 110 } });
  }
  response.end("data: [DONE]\n\n");
}

/**
 * A scripted OpenAI-compatible server on loopback. `close` throws if it got a call that it did not expect or that a
 * provider would refuse, or if a step went unused.
 */
export async function startFakeModel({ key = FAKE_KEY, kind = "compatible" } = {}) {
  const script = [];
  const requests = [];
  const faults = [];
  let standing = null;

  const server = createServer(async (request, response) => {
    // The app can be stopped or killed halfway through sending.
    const body = await json(request).catch((error) => (request.complete ? Promise.reject(error) : undefined));
    if (!body) return;
    const role = roleOf(body);
    requests.push({ role, body, text: body.messages.map(({ content }) => content).join("\n"), response });
    const step = script.shift() ?? (standing && { role, ...(await standing(body)) });
    const fault =
      objection(request, body, { key, kind }) ?? (step?.role === role ? undefined : `unexpected ${role} call`);
    if (fault) faults.push(fault);
    if (!fault && !step.status) return stream(response, body, step);
    response.writeHead(fault ? 400 : step.status, { "Content-Type": "application/json", ...step?.headers });
    // Real providers quote the key in their errors.
    response.end(JSON.stringify({ error: { message: fault ?? `Refused, for the key ${key}` } }));
  }).listen(0, "127.0.0.1");
  let connections = 0;
  server.on("connection", () => connections++);
  await once(server, "listening");
  const baseUrl = `http://127.0.0.1:${server.address().port}/v1`;

  const expectCall = (role) => (content, options) => script.push({ role, content, ...options });
  return {
    baseUrl,
    requests,
    connections: () => connections,
    environment: { AGENT_LAB_BASE_URL: baseUrl, AGENT_LAB_MODEL: "fake-model", AGENT_LAB_API_KEY: key },
    chooser: expectCall("chooser"),
    stakeholder: expectCall("stakeholder"),
    summariser: expectCall("summariser"),
    techLead: expectCall("techLead"),
    agent: expectCall("agent"),
    reader: expectCall("reader"),
    router: expectCall("router"),

    /** For calls that come in no fixed order: `answer` makes each one's step from its body. */
    always(answer) {
      standing = answer;
    },

    /** Scripts one whole round. */
    round(facts, reply, options) {
      this.chooser({ facts });
      this.stakeholder(reply, options);
    },

    /** Scripts a round whose reply stalls after `start`. Returns the function that lets it finish. */
    stalledRound(facts, start) {
      let finish = null;
      const rest = new Promise((resolve) => {
        finish = resolve;
      });
      this.round(facts, start, { rest });
      return finish;
    },

    close() {
      server.close();
      server.closeAllConnections();
      const problems = [...faults, ...script.map(({ role }) => `unused ${role} step`)];
      if (problems.length > 0) throw new Error(`The fake model saw: ${problems.join("; ")}`);
    },
  };
}
