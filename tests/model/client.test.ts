import { expect, it } from "vitest";
import { z } from "zod";
import { createModelClient } from "../../src/model/model-client.ts";
import { fakeModel } from "../support/client.ts";
import { FAKE_KEY } from "../support/fake-model.ts";

const prompt = (system = "Speak.") => [
  { role: "system", content: system },
  { role: "user", content: "Hello?" },
];

async function connect(kind = "compatible") {
  const server = await fakeModel({ kind });
  const provider = { kind, baseUrl: server.baseUrl, model: "fake-model", apiKey: FAKE_KEY, timeoutSeconds: 20 };
  const model = createModelClient(() => provider)({ signal: new AbortController().signal, onUsage() {} });
  /** Returns the stored reply, and each text that was on screen on the way. */
  async function speak(content) {
    server.stakeholder(content);
    const screens = [];
    const reply = await model.text(prompt(), ({ text, replace }) =>
      screens.push((replace ? "" : (screens.at(-1) ?? "")) + text),
    );
    return { reply, screens };
  }
  const choose = (content) => {
    server.chooser(content);
    return model.json(prompt('json: {"facts": []}'), z.object({ facts: z.array(z.string()) }));
  };
  return { server, speak, choose };
}

it("turns thinking off for DeepSeek, and only for DeepSeek", async () => {
  for (const [kind, thinking] of [["deepseek", { type: "disabled" }], ["compatible"]]) {
    const { server, speak } = await connect(kind);
    await speak("Hello.");
    expect(server.requests[0].body.thinking).toEqual(thinking);
  }
});

it("never shows or keeps reasoning, in its own field or in tags split across chunks", async () => {
  const { reply, screens } = await (await connect()).speak("<think>secret plan</think>\n\nIt is < 5 days.");
  expect(reply).toBe("It is < 5 days.");
  expect(screens.filter((screen) => !reply.startsWith(screen))).toEqual([]);
});

it("holds a stream back once the model has been seen to reason with no opening tag", async () => {
  const { speak, choose } = await connect();
  expect(await choose('secret {plan}</think>{"facts": ["a"]}')).toEqual({ facts: ["a"] });
  const { reply, screens } = await speak("secret plan</think>Hello there.");
  expect([reply, screens.at(-1)]).toEqual(["Hello there.", "Hello there."]);
  expect(screens.join()).not.toContain("secr");
});

it("takes back reasoning that it had no way to foresee", async () => {
  const { reply, screens } = await (await connect()).speak("secret plan</think>Hello.");
  expect([reply, screens.at(-1)]).toEqual(["Hello.", "Hello."]);
});

it("reads JSON from inside a code fence", async () => {
  expect(await (await connect()).choose('```json\n{"facts": []}\n```')).toEqual({ facts: [] });
});
