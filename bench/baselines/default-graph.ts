import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { AIMessage, HumanMessage } from "@langchain/core/messages";
import { Command, END, interrupt, MessagesValue, START, StateGraph, StateSchema } from "@langchain/langgraph";
import { SqliteSaver } from "@langchain/langgraph-checkpoint-sqlite";
import express from "express";
import { z } from "zod";
import type { Plan } from "../../src/interview/offline/plan.ts";
import { planReply } from "../../src/interview/offline/plan-reply.ts";
import { speak } from "../../src/interview/offline/speak.ts";
import type { Heard, Reply } from "../../src/interview/schema.ts";
import { packagePath } from "../../src/package-path.ts";
import { createCatalogue } from "../../src/scenario/catalogue.ts";
import type { Scenario } from "../../src/scenario/schema.ts";

// The interview as LangGraph's tutorials would build it: the same nodes and the same stakeholder as the app's, but with
// the messages in state, and checkpoints as they come by default.

const State = new StateSchema({
  messages: MessagesValue,
  heard: z.custom<Heard>(),
  question: z.string(),
  plan: z.custom<Plan>(),
  reply: z.custom<Reply>(),
});

let scenario: Scenario;

const interview = new StateGraph(State)
  .addNode("record_question", ({ question }) => ({ messages: [new HumanMessage(question)] }))
  .addNode("choose_facts", ({ heard, question }) => ({ plan: planReply(scenario, heard, question) }))
  .addNode("stakeholder", ({ plan, heard }) => ({ reply: speak(plan, heard, scenario.language) }))
  .addNode("record_reply", ({ messages, heard, reply }) => ({
    messages: [new AIMessage(reply.text)],
    heard: {
      told: [...heard.told, ...reply.disclosures.map(({ factId }) => factId)],
      turns: [...heard.turns, { messageId: `M${messages.length + 2}`, kind: reply.kind, ...reply.turn }],
    },
  }))
  .addEdge(START, "record_question")
  .addEdge("record_question", "choose_facts")
  .addEdge("choose_facts", "stakeholder")
  .addEdge("stakeholder", "record_reply")
  .addEdge("record_reply", END)
  .compile();

const graph = new StateGraph(State)
  .addNode("await_user", () => ({ question: interrupt<string, string>("await_user") }))
  .addNode("interview", interview)
  .addEdge(START, "await_user")
  .addEdge("await_user", "interview")
  .addEdge("interview", "await_user")
  .compile({ checkpointer: SqliteSaver.fromConnString(join(process.env.AGENT_LAB_HOME ?? "", "graph.sqlite3")) });

const server = express()
  .use(express.json())
  .post("/api/practices", async ({ body }, response) => {
    scenario ??= createCatalogue(packagePath("scenarios")).get(body.scenarioId, body.language);
    const id = randomUUID();
    await graph.invoke({ heard: { told: [], turns: [] } }, { configurable: { thread_id: id } });
    response.json({ id });
  })
  .post("/api/practices/:id/messages", async ({ params, body }, response) => {
    const { reply } = await graph.invoke(new Command({ resume: body.text }), {
      configurable: { thread_id: params.id },
    });
    response.json({ reply });
  })
  .listen(0, "127.0.0.1", () => console.log(`http://127.0.0.1:${Object(server.address()).port}`));
