import fc from "fast-check";
import { expect, it } from "vitest";
import { clientFor, fakeModel } from "../support/client.ts";
import { newHome, running } from "../support/command.ts";
import { burst, randomLearner } from "../support/random-learner.ts";
import { check, PATIENT } from "../support/seeds.ts";

// The kill comes a few milliseconds after the nth answer or model call. Any moment has to do, so none is relied on.
const life = fc.noBias(fc.record({ calm: burst, last: fc.tuple(burst, burst), signs: fc.nat(6), delay: fc.nat(15) }));

it("loses and repeats nothing when it is killed, and what was not answered is sent again", PATIENT, async () => {
  const model = await fakeModel();
  const property = fc.asyncProperty(fc.array(life, { minLength: 5, maxLength: 5 }), async (lives) => {
    const home = newHome();
    // A kept connection may idle out while the machine is busy, which would look like a lost request.
    const app = { ...(await running(home, model.environment)), headers: { Connection: "close" } };
    let onSign = () => {};
    const learner = await randomLearner(clientFor(app), model, () => onSign());
    const sendAll = async (requests) => expect(await Promise.all(requests.map(learner.send))).not.toContain(false);

    for (const { calm, last, signs, delay } of lives) {
      await sendAll(await learner.prepare(calm));
      const requests = await learner.prepare(last.flat());
      const { kill } = app;
      let left = signs;
      onSign = () => left-- === 0 && setTimeout(kill, delay);
      const answered = await Promise.all(requests.map((request) => learner.send(request).finally(onSign)));
      expect((await kill()).stderr).toBe("");
      Object.assign(app, await running(home, model.environment));
      await sendAll(requests.filter((_, index) => !answered[index]));
    }

    for (const ending of await learner.verify()) expect(["finished", "interrupted"]).toContain(ending);
    expect((await app.kill()).stderr).toBe("");
  });
  await check(property, { runs: 1, longRuns: 20, endOnFailure: true });
});
