import { expect, it } from "vitest";
import { builder } from "../support/builder.ts";
import { fakeModel, startApp } from "../support/client.ts";
import { chain, edge, step } from "../support/designs.ts";

const agent = (fields) =>
  step("agent", "model", { prompt: "Help.", outputs: ["reply"], tools: ["hand_over"], ...fields });
const handOver = (note) => ({ calls: [["hand_over", { queue: "general", note }]] });

async function playground(design, options) {
  const model = await fakeModel();
  const app = await startApp(model.environment);
  const built = await builder(app, { mode: "live", ...options });
  await built.save(design);
  const send = (message, more) => built.on("POST", "/chats", { message, ...more });
  const say = async (...turn) => {
    const { number } = (await send(...turn)).body;
    return { number, events: await built.eventsOf(number) };
  };
  const lastInput = () => JSON.parse(model.requests.at(-1).body.messages[1].content);
  return { ...built, app, model, send, say, lastInput };
}

const written = ({ events }) => events.flatMap(({ changes = [] }) => changes.map(({ row }) => row.id));

it("remembers the user, the conversation and the world's changes, over a restart; a new conversation has none", async () => {
  const { app, model, say, practice, lastInput } = await playground(chain(agent()));
  const turn = (message, reply, more) => {
    model.agent("", handOver(message));
    model.agent(reply);
    return say(message, more);
  };
  expect((await practice.call("GET", "/world/users")).body[1].name).toBe("Zhou Hang (C102)");
  const first = await turn("One", "Noted.", { user: 1 });
  await app.restart();
  const second = await turn("Two", "Again.", { conversation: first.number });
  expect(lastInput()).toMatchObject({
    conversation: [{ message: "One", reply: "Noted." }],
    message: "Two",
    context: { customer_id: "C102" },
  });
  // Ids are numbered within a world.
  expect(written(second)).toHaveLength(1);
  expect(written(second)).not.toEqual(written(first));

  expect(written(await turn("Three", "Hello."))).toEqual(written(first));
  expect(lastInput()).toEqual({ message: "Three", context: expect.objectContaining({ customer_id: "C101" }) });
});

it("waits for an approval and takes no other message meanwhile, but leaves worded branches to the model", async () => {
  const design = chain(agent({ approval: true }));
  design.edges[1].condition = "It is settled";
  design.edges.push(edge("agent", "agent", { kind: "default" }));
  const { model, say, send, practice, eventsOf } = await playground(design);
  model.agent("", handOver("Help"));
  const { number, events } = await say("Help");
  expect(events.at(-1).question).toMatchObject({ kind: "approval", tool: "hand_over" });
  expect((await send("Hello?", { conversation: number })).body.error.code).toBe("turn_under_way");

  model.agent("I could not.");
  model.router({ condition: 1 });
  const answer = { kind: "approval", approved: false };
  await practice.call("POST", `/runs/${number}/answer`, { key: events.at(-1).key, answer });
  const after = { events: await eventsOf(number) };
  expect([written(after), after.events.at(-1).reply]).toEqual([[], "I could not."]);
});

it("gives rules the conversation, leaves a failed turn out of it, and ends it at its limit", async () => {
  const code = 'if (message === "fail") throw 1; return { reply: conversation.length };';
  const { say, send } = await playground(chain(step("count", "rule", { code, outputs: ["reply"] })));
  const { number: conversation } = await say("fail");
  for (let turn = 0; turn < 49; turn++)
    expect((await say("more", { conversation })).events.at(-1).reply).toBe(`${turn}`);
  expect((await send("more", { conversation })).body.error.message).toMatch(/50 turns/);
});

it("refuses an unknown user or conversation, a design that cannot run, and offline mode", async () => {
  const { send, save, practice } = await playground(chain(agent()));
  const refusal = async (more) => (await send("Hi", more)).body.error.code;
  expect([await refusal({ user: 9 }), await refusal({ conversation: 9 })]).toEqual(["no_user", "no_run"]);
  await save(chain(agent({ prompt: "" })));
  expect(await refusal()).toBe("not_runnable");
  await practice.call("PATCH", "", { mode: "offline" });
  expect(await refusal()).toBe("needs_live");
});
