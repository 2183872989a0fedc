import type { Fact, Scenario } from "../../scenario/schema.ts";
import type { Span } from "../../text/span.ts";
import type { Heard } from "../schema.ts";
import type { Subject } from "./matcher.ts";
import type { Ranking } from "./rank-subjects.ts";
import type { Line } from "./voice.ts";

/** What the offline stakeholder will say: a set line, then any statements, then any cue. */
export type Plan = {
  line?: Line;
  subjects?: Subject[];
  /** The part of the one statement to say again, if not all of it. */
  excerpt?: Span;
  cue?: Fact;
  /** The topics that the reply asks the learner to choose between. */
  options?: Subject[];
  /** The topics behind "That's not what I asked". */
  offered?: Subject[];
  /** The reply whose offer this message took up. */
  settles?: string;
};

export type Situation = {
  scenario: Scenario;
  heard: Heard;
  message: string;
  /** The message without its pleasantries. */
  question: string;
  ranking: Ranking;
  /** The ids of the subjects that have been spoken of. */
  said: Set<string>;
};
