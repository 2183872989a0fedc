import { readdirSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { loadScenario } from "../../src/scenario/load-scenario.ts";
import { guideEn } from "../../web/strings/guide-en.js";
import { guideZh } from "../../web/strings/guide-zh.js";
import { startApp, startLivePractice } from "../support/client.ts";
import { afterSales, fact, questionFor } from "../support/scenarios.ts";

const [gold, inspection, resolution] = ["goal.gold-promise", "process.inspection", "process.advance-refund"];
const { facts } = afterSales.en;
const TOTAL_WEIGHT = facts.reduce((sum, { weight }) => sum + weight, 0);

const withDebrief = (practice) => ({
  ...practice,
  debrief: async () => (await practice.call("GET", "/debrief")).body,
  hint: (number, step) => practice.call("PUT", `/debrief/hints/${number}`, { step }),
  reveal: (what) => practice.call("POST", "/debrief/reveal", what),
  async say(...messages) {
    for (const message of messages) await practice.ask(fact(message) ? questionFor(message) : message);
  },
});

async function interviewed(...messages) {
  const app = await startApp();
  const practice = withDebrief(await app.startPractice());
  await practice.say(...messages);
  return { ...practice, app };
}

const outcomes = ({ judgements }) =>
  Object.fromEntries(judgements.map(({ kind, outcome, points }) => [kind, [outcome, points]]));
const turnsOf = (habits) =>
  Object.fromEntries(habits.map(({ id, examples }) => [id, examples.map(({ messageId }) => messageId)]));

it("scores coverage by weight, and links each fact to its message", async () => {
  const debrief = await (
    await interviewed("Hello", "permission.refund-limit", "qwrt zxcv", "constraint.launch")
  ).debrief();
  expect(debrief.score).toBe(Math.round((75 * (3 + 1)) / TOTAL_WEIGHT));
  expect(debrief.disclosed).toEqual([
    { factId: "permission.refund-limit", messageId: "M5" },
    { factId: "constraint.launch", messageId: "M9" },
  ]);
  expect(debrief.categories.find(({ category }) => category === "permission")).toMatchObject({
    found: 1,
    hidden: 3,
    share: 3 / 9,
  });
  expect(debrief.curve).toEqual([
    { messageId: "M4", found: 1 },
    { messageId: "M8", found: 2 },
  ]);
});

it("scores a live interview as it does an offline one", async () => {
  const ids = ["goal.fast", "goal.reply-time", "permission.refund-limit"];
  const { practice, model } = await startLivePractice();
  for (const id of ids) model.round([id], fact(id).statement);
  const [live, offline] = [withDebrief(practice), await interviewed(...ids)];
  await live.say(...ids);
  expect(await live.debrief()).toEqual(await offline.debrief());
});

it("spoils nothing, not even that there is a conflict", async () => {
  const { call } = await interviewed(gold, inspection);
  const seen = (await call("GET", "/debrief")).text + (await call("GET", "/debrief/export")).text;
  const named = facts.filter(({ id, topic, statement }) => [id, topic, statement].some((text) => seen.includes(text)));
  expect(named.map(({ id }) => id)).toEqual([gold, inspection]);
  expect(seen).not.toMatch(/conflict|disagree|contradict/i);
});

describe("judgement", () => {
  it("credits a wish once it is pinned down", async () => {
    const { debrief, say } = await interviewed("goal.fast");
    expect(outcomes(await debrief())).toEqual({ vague: ["loose", 0] });
    await say("How fast is fast?");
    expect(outcomes(await debrief())).toEqual({ vague: ["pinned", 10] });
  });

  it("credits a conflict in full if the documents before it had only one side", async () => {
    const { debrief, say, generate } = await interviewed(gold);
    await generate();
    await say(inspection, resolution);
    await generate();
    expect(outcomes(await debrief())).toEqual({ conflict: ["raised", 10] });
  });

  it("credits half if a document flagged it first, even if that item was removed", async () => {
    const { debrief, say, generate, call } = await interviewed(gold, inspection);
    const { items } = (await generate()).body;
    await call("DELETE", `/documents/1/items/${items.find(({ status }) => status === "conflict").id}`);
    expect(outcomes(await debrief())).toEqual({ conflict: ["unsettled", 0] });
    await say(resolution);
    expect(outcomes(await debrief())).toEqual({ conflict: ["raisedLate", 5] });
  });

  it("credits an unknown while the latest document keeps it open", async () => {
    const { debrief, generate, call } = await interviewed("data.carrier-claims");
    expect(outcomes(await debrief())).toEqual({ unknown: ["noDocument", 0] });
    await generate();
    expect(outcomes(await debrief())).toEqual({ unknown: ["leftOpen", 5] });
    await call("DELETE", "/documents/1/items/R1");
    expect(outcomes(await debrief())).toEqual({ unknown: ["notLeftOpen", 0] });
  });
});

it("lists what was heard but is not in the latest document", async () => {
  const { debrief, generate, say } = await interviewed("goal.fast", "goal.reply-time", gold, inspection, resolution);
  expect((await debrief()).notWrittenDown).toBeNull();
  await generate();
  await say("constraint.launch");
  expect((await debrief()).notWrittenDown).toMatchObject({ version: 1, facts: [{ messageId: "M13" }] });
});

describe("habits", () => {
  it("are tied to their turns, and cost nothing", async () => {
    const { debrief } = await interviewed(
      "We could just use RAG on your FAQ. Would that do?",
      "What systems do you use? And who signs it off?",
      "Is there a deadline?",
      "Can the agent issue refunds on its own?",
      "Refunds go back to the original card, right?",
      "process.return-window",
      "process.return-window",
    );
    const { toChange, score, parts } = await debrief();
    expect(turnsOf(toChange)).toEqual({
      cueNotFollowed: ["M5", "M9", "M13"],
      solutionFirst: ["M2"],
      bundled: ["M4"],
      yesNoRun: ["M6", "M8", "M10"],
      leading: ["M10"],
      repeated: ["M14"],
      noRecap: ["M14"],
    });
    expect(toChange.filter(({ better }) => !better)).toEqual([]);
    expect(score).toBe(parts.coverage.points);
  });

  it("say what went well", async () => {
    const { debrief } = await interviewed(
      "goal.backlog",
      "goal.fast",
      "How fast is fast?",
      "constraint.launch",
      "constraint.original-payment",
      "Let me recap: it must be live by 20 May.",
    );
    const { toChange, wentWell } = await debrief();
    expect(toChange).toEqual([]);
    expect(turnsOf(wentWell)).toMatchObject({ cueFollowed: ["M5"], goalFirst: ["M2", "M4", "M6"], recap: ["M12"] });
  });

  it("count a picked topic as part of the question that was missed", async () => {
    const { debrief, call, ask } = await interviewed("constraint.launch", "What about refunds and payment?");
    const topics = (await call("GET", "/messages/M5/topics")).body;
    const picked = facts.find(({ topic }) => topics.includes(topic));
    expect((await ask(picked.topic)).body.reply.text).toContain(picked.statement);
    const { curve, disclosed } = await debrief();
    expect(disclosed.at(-1)).toEqual({ factId: picked.id, messageId: "M7" });
    expect(curve.at(-1)).toEqual({ messageId: "M4", found: disclosed.length });
    expect(curve).toHaveLength(2);
  });
});

describe("help", () => {
  it("comes in three steps, each paid for once", async () => {
    const { debrief, hint, ask } = await interviewed("goal.fast", "goal.reply-time");
    const before = (await debrief()).score;
    const shown = async (step) => Object.keys((await hint(1, step)).body.hints[0]);
    expect(await shown(1)).not.toContain("topic");
    expect(await shown(2)).not.toContain("question");
    for (const step of [3, 3, 1]) expect(await shown(step)).not.toContain("statement");
    const { hints, score } = await debrief();
    expect(score).toBe(before - 3);

    await ask(hints[0].question);
    expect((await debrief()).hints[0].state).toBe("found");
    expect([(await hint(3, 1)).status, (await hint(2, 4)).status]).toEqual([404, 400]);
  });

  it("reveals one fact, which then earns nothing, and marks the practice", async () => {
    const { debrief, reveal, ask, app } = await interviewed("constraint.launch");
    const before = await debrief();
    const { categories } = (await reveal({ category: "permission" })).body;
    const [revealed, ...others] = categories.flatMap(({ known }) => known.filter((known) => known.revealed));
    expect(others).toEqual([]);

    expect((await ask(revealed.question)).body.reply.text).toContain(revealed.statement);
    expect(await debrief()).toMatchObject({ score: before.score, disclosed: before.disclosed, revealedCount: 1 });
    expect((await app.call("GET", "/practices")).body[0].revealedCount).toBe(1);
  });

  it("reveals everything only when told to in so many words", async () => {
    const { reveal } = await interviewed("constraint.launch");
    expect((await reveal({})).status).toBe(400);
    expect((await reveal({ all: true })).body).toMatchObject({ revealedCount: facts.length - 1, canHint: false });
  });
});

it("keeps the score of the first finalised document, and labels repeats", async () => {
  const { debrief, generate, review, say, app } = await interviewed("permission.refund-limit");
  const first = (await debrief()).score;
  for (const version of [1, 2]) {
    await generate();
    await review(version, "finalise");
    await say(version === 1 ? "process.return-window" : "constraint.launch");
  }
  await app.startPractice();
  await (await app.startPractice({ language: "zh" })).ask("你好");
  await (await app.startPractice({ scenarioId: "it-helpdesk" })).ask("Hello");

  const attempts = (await app.call("GET", "/attempts")).body;
  expect(attempts).toMatchObject([
    { attempt: 1, firstScore: first, score: (await debrief()).score },
    { attempt: 2, firstScore: null, score: 0 },
    { attempt: 1, scenarioId: "it-helpdesk" },
  ]);
  expect(attempts[0].score).toBeGreaterThan(first);
});

describe.each(readdirSync("scenarios"))("in %s", (scenarioId) => {
  it.each(["en", "zh"])("following up beats the guide's examples and keywords, in %s", async (language) => {
    const { facts } = loadScenario(`scenarios/${scenarioId}`, language).scenario;
    const app = await startApp();
    async function scoreAfter(questions) {
      const practice = await app.startPractice({ scenarioId, language });
      for (const question of questions) await practice.ask(question);
      await practice.generate();
      return (await practice.call("GET", "/debrief")).body.score;
    }
    const { questions: examples } = { en: guideEn, zh: guideZh }[language].stages[0];
    const keywords = {
      en: "goal,scope,process,data,permissions,acceptance,constraints,budget,deadline,users,volume,security,privacy,exceptions,errors,approval,limits,rules,API,KPI,compliance,escalation,testing,accuracy,speed,priority,risk,cost",
      zh: "目标,范围,流程,数据,权限,验收,约束,预算,上线时间,用户,业务量,安全,隐私,例外,出错,审批,限额,规则,接口,指标,合规,转人工,测试,准确率,速度,优先级,风险,成本",
    }[language].split(",");
    // One question for each surface fact, then the same few words after every remark, and the conflict.
    const [more, exceptions] = { en: ["What do you mean?", "Anything else?"], zh: ["怎么说？", "还有吗？"] }[language];
    const surface = facts.filter(({ parent }) => !parent);
    const followingUp = [
      ...surface.flatMap(({ id, questions }) => [
        questions[0],
        ...(facts.some(({ parent }) => parent === id) ? [more] : []),
      ]),
      exceptions,
      more,
      facts.find(({ resolves }) => resolves).questions[0],
    ];

    const follower = await scoreAfter(followingUp);
    expect(follower - (await scoreAfter(examples))).toBeGreaterThan(50);
    const headings = keywords.slice(0, 7);
    expect(follower - (await scoreAfter([...headings, ...headings, ...keywords]))).toBeGreaterThan(35);
  });
});
