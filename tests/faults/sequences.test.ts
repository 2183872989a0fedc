import fc from "fast-check";
import { expect, it } from "vitest";
import { fakeModel, startApp } from "../support/client.ts";
import { burst, randomLearner } from "../support/random-learner.ts";
import { check, PATIENT } from "../support/seeds.ts";

it("loses and repeats nothing when actions overlap, come twice and meet a failing model", PATIENT, async () => {
  const model = await fakeModel();
  const app = await startApp(model.environment);
  const property = fc.asyncProperty(fc.array(burst, { minLength: 14, maxLength: 14 }), async (bursts) => {
    const learner = await randomLearner(app, model);
    for (const actions of bursts) {
      expect(await Promise.all((await learner.prepare(actions)).map(learner.send))).not.toContain(false);
    }
    expect(new Set(await learner.verify())).toEqual(new Set(["finished"]));
  });
  // The order in which overlapping requests land varies, so shrinking would mislead.
  await check(property, { runs: 3, longRuns: 60, endOnFailure: true });
});
