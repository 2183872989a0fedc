import { openSample } from "../outside/open-sample.ts";
import type { Engine } from "../runtime/engine.ts";
import type { EventOf, Variables } from "../runtime/events.ts";
import { type Trial, trialOf } from "../runtime/trial.ts";
import type { Case, World } from "../scenario/world-schema.ts";
import type { Language } from "../text/language.ts";
import { toolNamed } from "../world/parameters.ts";
import type { WorldCopy } from "../world/worlds.ts";
import { trialFor } from "./run-requests.ts";

/** Ways to look into a world outside any run. Nothing that happens in these copies is stored. */
export function createSampleWorlds(engine: Engine) {
  /** One at a time, for the whole app. */
  let served: ReturnType<typeof openSample> | undefined;

  async function replaceServed(next?: typeof served): Promise<void> {
    const open = served;
    served = next;
    await (await open)?.close();
  }

  function read<T>(world: World, look: (copy: WorldCopy) => Promise<T>, trial?: Trial): Promise<T> {
    const copy = engine.worlds.open(world, trial);
    return look(copy).finally(copy.close);
  }

  return {
    tablesOf: (world: World) => read(world, (copy) => copy.tables()),
    usersOf: (world: World) => read(world, (copy) => copy.users()),

    /** Makes a hidden case's file again, since its run keeps only the first rows. */
    async fileOf(world: World, testCase: Case, call: EventOf<"tool_result">, language: Language) {
      const tool = toolNamed(world, call.tool);
      const again = async (copy: WorldCopy) => tool && copy.call(tool, call.arguments as Variables, language);
      return (await read(world, again, trialOf(world, testCase)))?.attachment;
    },

    /** A fresh copy of a sample's world, in place of any that was open. Resolves to its address. */
    async openOverMcp(world: World, sampleId: string, language: Language): Promise<string> {
      const opening = openSample(engine, world, trialFor({ sampleId }, world), language);
      await replaceServed(opening);
      return (await opening).url;
    },

    closeOverMcp: () => replaceServed(),
  };
}
