import { builder } from "./builder.ts";
import { chain, edge, step, THREE_FACTS } from "./designs.ts";

export const handOver = (id) =>
  step(id, "tool", { tools: ["hand_over"], arguments: { queue: '"general"', note: `"${id}"` }, approval: true });

export const APPROVE = { kind: "approval", approved: true };

/** A practice with a row in every table. Its last run has made one write, and waits for approval of a second. */
export async function wholePractice(app) {
  const built = await builder(app, { heard: THREE_FACTS });
  const { practice, on } = built;
  await practice.note("中文、emoji 🙂 and \uFFFD");
  await practice.call("PUT", "/debrief/hints/1", { step: 2 });
  await practice.call("POST", "/debrief/reveal", { category: "data" });
  await practice.generate();

  const forked = chain(step("fork"));
  forked.edges[1] = edge("fork", "end", { condition: "in words" });
  await (await built.walk(forked)).answer({ kind: "branch", edgeId: null, note: "A gap" });
  await on("POST", "/reviews", { requestId: "review", text: "Is it sound?" });
  await on("PUT", "/reviews/1/findings/1", { decision: "defer", reason: "Later" });
  await built.accept(chain(handOver("only")));
  const walk = await built.walk(chain(handOver("first"), handOver("second")));
  await walk.answer(APPROVE);
  await walk.waiting();

  // With no model set, this question stays pending.
  await practice.call("PATCH", "", { mode: "live" });
  await practice.ask("Unanswered?");
  await practice.call("PATCH", "", { mode: "offline" });
  return practice;
}

const PAGES = [
  ...["", "/debrief", "/documents/1", "/documents/2", "/designs/1", "/designs/1/revisions/1", "/designs/1/reviews"],
  ...["/designs/1/runs", "/runs/1", "/runs/2", "/runs/2/cases/1", "/runs/3"],
];

/** All that the API shows of it, less its id. */
export const pagesOf = (practice) =>
  Promise.all(
    PAGES.map(async (path) => {
      const { status, text } = await practice.call("GET", path);
      return { path, status, body: JSON.parse(text.replaceAll(practice.id, "")) };
    }),
  );
