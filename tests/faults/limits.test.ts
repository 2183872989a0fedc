import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { makeHome, spawnApp } from "../support/app-process.ts";
import { builder } from "../support/builder.ts";
import { clientFor } from "../support/client.ts";
import { chain, edge, step } from "../support/designs.ts";
import { startFakeModel } from "../support/fake-model.ts";
import { LONG, PATIENT } from "../support/seeds.ts";
import { handOver } from "../support/whole-practice.ts";

const { home, removeHome } = makeHome();
// Building a large body can take longer than the server keeps an idle connection.
const app = { headers: { Connection: "close" } };
const client = clientFor(app);
const model = await startFakeModel();

beforeAll(async () => {
  Object.assign(app, await spawnApp(home, { ...model.environment, NODE_OPTIONS: "--max-old-space-size=384" }));
});

afterAll(async () => {
  const { stderr } = await app.kill();
  removeHome();
  model.close();
  expect(stderr).toBe("");
});

function expectRefusal({ status, body }, words) {
  expect(body.error?.message).toMatch(words);
  expect(status).toBeLessThan(500);
}
const expectTaken = ({ status, body }) => expect([status, body?.error]).toEqual([200, undefined]);
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

describe("a stated limit can be reached, and one more is refused by name", PATIENT, () => {
  it("200 rounds, 300 notes and 600 items, with every page and export still working", async () => {
    // Copying rows in its file is the quick way to a practice that is one short of both.
    const small = await client.startPractice();
    await small.ask("Hello");
    await small.note("A note");
    const file = JSON.parse((await small.call("GET", "/export")).text);
    const { messages, notes } = file.tables;
    file.tables.messages = times(399, (at) => ({ ...messages[at && 2 - (at % 2)], number: at + 1 }));
    file.tables.notes = times(299, (at) => ({
      ...notes[0],
      number: at + 1,
      request_id: `${at}`,
      text: `${at} `.padEnd(LONG ? 4000 : 100, "note "),
    }));
    const practice = client.practiceAt((await client.call("POST", "/practices/import", file)).body.id);
    expectTaken(await practice.ask("Why now?"));
    expectTaken(await practice.note("The last"));
    expectRefusal(await practice.ask("One more?"), "200 rounds");
    expectRefusal(await practice.note("One more"), "300 notes");
    expectTaken(await practice.generate());
    for (const path of ["", "/debrief", "/debrief/export", "/documents/1/export", "/export"])
      expectTaken(await practice.call("GET", path));

    const { practice: other } = await builder(client, { mode: "live" });
    model.summariser({ items: times(599, (index) => ({ category: "goal", text: `Item ${index}` })) });
    await other.generate();
    const add = () => other.call("POST", "/documents/2/items", { category: "goal", text: "Mine" });
    let answer = await add();
    if (answer.status === 200) answer = await add();
    expectRefusal(answer, "600 items");
    expect((await other.call("GET", "/documents/2")).body.items).toHaveLength(600);
  });

  it("4,000 characters in each box, and 50 quotes", async () => {
    const { practice, on, save } = await builder(client, { mode: "offline" });
    await practice.generate({ revise: true });
    const item = (fields) => practice.call("POST", "/documents/2/items", { category: "goal", text: "A", ...fields });
    const boxes = [
      (text) => item({ text }),
      (quote) => item({ evidence: [{ source: "M1", quote }] }),
      (text) => practice.ask(text),
      (text) => practice.note(text),
      (text) => practice.call("PATCH", "/notes/N1", { text }),
      (text) => on("POST", "/reviews", { requestId: `${text.length}`, text }),
      (reason) => on("PUT", "/reviews/1/findings/1", { decision: "defer", reason }),
      (message) => on("POST", "/walks", { message }),
      (rationale) => save(chain(step("a", "rule", { rationale }))),
    ];
    for (const send of boxes) {
      expectTaken(await send("𠮷".repeat(4000)));
      expectRefusal(await send("x".repeat(4001)), /4,?000 characters/);
    }
    const quotes = (count) => item({ evidence: times(count, () => ({ source: "M1", quote: "e" })) });
    expectTaken(await quotes(50));
    expectRefusal(await quotes(51), /evidence.*50/);
  });

  it("300 steps, 900 edges and 200 characters in a name", async () => {
    const { on, save } = await builder(client);
    const sized = (steps, edges) => ({
      steps: chain(...times(steps - 2, (index) => step(`n${index}`))).steps,
      edges: times(edges, (index) => edge(`n${index % 298}`, `n${(index * 7 + 1) % 298}`, { id: `e${index}` })),
    });
    const doors = [
      save,
      (design) => on("POST", "/checks", { design }),
      (design) => on("POST", "/readiness", { design }),
      (design) => on("POST", "/import", { text: JSON.stringify(design) }),
    ];
    for (const send of doors) {
      expectTaken(await send(chain(step("a", "rule", { name: "名".repeat(200) }))));
      expectRefusal(await send(chain(step("a", "rule", { name: "名".repeat(201) }))), "200 characters");
      expectTaken(await send(sized(300, 900)));
      expectRefusal(await send(sized(301, 900)), "300 steps");
      expectRefusal(await send(sized(300, 901)), "900 edges");
    }
    expectTaken(await on("GET", "/export"));
  });

  it("200 executed steps, 8 trials, 50 turns, and a script's time, memory and output", async () => {
    const { practice, on, save, walk, eventsOf, settled } = await builder(client);
    const rule = (code) => chain(step("a", "rule", { code }));
    const failureOf = async (design) => {
      const events = await eventsOf((await walk(design)).number);
      expect(events.at(-1).status).toBe("failed");
      return events.find(({ type }) => type === "error").message;
    };
    const loop = { ...rule("return {};"), edges: [edge("start", "a"), edge("a", "a")] };
    expect(await failureOf(loop)).toMatch(/200 executed steps/);
    expect(await failureOf(rule("for (;;);"))).toMatch(/half a second/);
    expect(await failureOf(rule("return { size: new ArrayBuffer(1e8).byteLength };"))).toMatch(/64 MB/);
    expect(await failureOf(rule('return { text: "x".repeat(100001) };'))).toMatch(/100,000/);
    expectRefusal(await on("POST", "/acceptance", { trials: 9 }), /trials.*8/);

    await save(chain());
    await practice.call("PATCH", "", { mode: "live" });
    const say = async (more) =>
      settled((await on("POST", "/chats", { message: "话".repeat(4000), ...more })).body.number);
    const { number: conversation } = await say();
    for (let turn = 1; turn < 50; turn++) await say({ conversation });
    expectRefusal(await on("POST", "/chats", { message: "More", conversation }), "50 turns");
  });

  it("2 MB in a request, and 50 MB in a practice's file", async () => {
    const practice = await client.startPractice();
    const padded = (bytes, size) => Buffer.concat([bytes, Buffer.alloc(size - bytes.length, " ")]);
    const mode = Buffer.from('{"mode": "offline"}');
    expectTaken(await practice.call("PATCH", "", padded(mode, 2_000_000)));
    expectRefusal(await practice.call("PATCH", "", padded(mode, 2 ** 21 + 1)), "2 MB");
    const { bytes } = await practice.call("GET", "/export");
    expectTaken(await client.call("POST", "/practices/import", padded(bytes, 50_000_000)));
    expectRefusal(await client.call("POST", "/practices/import", padded(bytes, 50_000_001)), "50 MB");
  });
});

/** JSON of about this many bytes, in the shapes that cost the most to hold or to walk. */
const shapesOf = (bytes) => ({
  "nested lists": "[".repeat(bytes / 2) + "]".repeat(bytes / 2),
  "nested objects": `${'{"a":'.repeat(bytes / 6)}0${"}".repeat(bytes / 6)}`,
  "a few thousand levels": "[".repeat(4000) + "]".repeat(4000),
  zeros: `[${"0,".repeat(bytes / 2)}0]`,
  "empty objects": `[${"{},".repeat(bytes / 3)}{}]`,
  "90,000 empty objects": `[${"{},".repeat(90_000)}{}]`,
});
const HOLE = "the hole";
const filled = (value, json) => JSON.stringify(value).replace(`"${HOLE}"`, () => json);

describe("an awkward shape just under a size limit", PATIENT, () => {
  it("is refused in a request", async () => {
    const { practice, walk } = await builder(client);
    const { number, waiting } = await walk(chain(handOver("only")));
    const { key } = await waiting();
    const designs = [HOLE, { ...chain(), metOutside: HOLE }, chain(step("a", "rule", { serves: HOLE, inputs: [0] }))];
    const places = [
      ["/documents/1/items", { category: "goal", text: "A", evidence: HOLE }],
      ["/designs/1/walks", { message: "", context: { a: HOLE } }],
      [`/runs/${number}/answer`, { key, answer: { kind: "approval", approved: true, arguments: { a: HOLE } } }],
      ...designs.map((design) => ["/designs/1/checks", { design }]),
    ];
    const failed = [];
    for (const [shape, json] of Object.entries(shapesOf(1_500_000))) {
      const requests = [
        ...places.map(([path, body]) => [path, Buffer.from(filled(body, json))]),
        ...designs.map((design) => ["/designs/1/import", { text: filled(design, json) }]),
      ];
      for (const [path, body] of requests) {
        const { status, text } = await practice.call("POST", path, body);
        if (status < 400 || status >= 500 || text.length > 2000) failed.push(`${status} for ${shape} at ${path}`);
      }
    }
    expect(failed).toEqual([]);
  });

  it("is refused in a practice's file, as a table or inside a cell", async () => {
    const { practice, save } = await builder(client);
    await save(chain());
    const file = JSON.parse((await practice.call("GET", "/export")).text);
    const withTables = (tables) => ({ ...file, tables: { ...file.tables, ...tables } });
    const shapes = { ...shapesOf(48_000_000), "a million zeros": `[${"0,".repeat(1e6)}0]` };
    for (const json of LONG ? Object.values(shapes) : [shapes["empty objects"], shapes["a million zeros"]]) {
      const inCell = withTables({ designs: [{ ...file.tables.designs[0], design: json.replaceAll('"a"', '""') }] });
      for (const text of [filled(withTables({ notes: HOLE }), json), JSON.stringify(inCell)])
        expectRefusal(await client.call("POST", "/practices/import", Buffer.from(text)), /practice's file/);
    }
  });

  it("is named as a broken scenario, as is a file over 500 KB, and the others are still listed", async () => {
    const texts = {
      large: readFileSync("src/authoring/template/en.yaml", "utf8").padEnd(500_001),
      nested: `facts: ${"[".repeat(240_000)}${"]".repeat(240_000)}`,
      many: `facts: [${"0,".repeat(20_000)}0]`,
      aliases: `a0: &a0 [x]\n${times(40, (n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}]`).join("\n")}`,
    };
    for (const [id, text] of Object.entries(texts)) {
      cpSync("src/authoring/template", join(home, "data/scenarios", id), { recursive: true });
      writeFileSync(join(home, "data/scenarios", id, "en.yaml"), text);
    }
    const { broken } = (await client.call("GET", "/own-scenarios")).body;
    expect(broken.map(({ id }) => id).sort()).toEqual(Object.keys(texts).sort());
    expect(JSON.stringify(broken.find(({ id }) => id === "large"))).toContain("500 KB");
    expect((await client.call("GET", "/scenarios")).body.length).toBeGreaterThanOrEqual(5);
  });

  it("does not hang the app as 4,000 characters of one thing", async () => {
    const { practice, on, save } = await builder(client);
    const texts = [" ", "\n", " \n", "1", "1,", "九", "one ", "*", "[", "<", "\\", "?", "a@"].map(
      (unit) => `a${unit.repeat(3998 / unit.length)}z`,
    );
    await practice.generate({ revise: true });
    for (const text of texts) {
      const evidence = [{ source: "M3", quote: (await practice.view()).messages[2].text }];
      expectTaken(await practice.call("POST", "/documents/2/items", { category: "goal", text, evidence }));
    }
    for (const text of texts) for (const send of [practice.ask, practice.note]) expectTaken(await send(text));
    expectTaken(await practice.generate());
    expectTaken(await save(chain(...texts.map((rationale, index) => step(`n${index}`, "rule", { rationale })))));
    for (const path of ["/documents/3/export", "/debrief/export"]) expectTaken(await practice.call("GET", path));
    expectTaken(await on("GET", "/export"));
  });
});
