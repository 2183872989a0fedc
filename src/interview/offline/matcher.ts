import { readFileSync } from "node:fs";
import { load } from "js-yaml";
import { packagePath } from "../../package-path.ts";
import type { Background, Fact, Scenario } from "../../scenario/schema.ts";
import type { Localised } from "../../text/language.ts";
import { sentenceSpans } from "../../text/span.ts";
import { trainClassifier } from "./classifier.ts";

/** Something that the stakeholder can speak about. */
export type Subject = Fact | Background;

export const isFact = (subject: Subject): subject is Fact => "anchors" in subject;

export const subjectsWithIds = ({ facts, background }: Scenario, ids: string[] = []): Subject[] =>
  ids.flatMap((id) => [...facts, ...background].filter((subject) => subject.id === id));

/** The kinds of message that ask about no subject. */
const OTHERS = ["undecided", "chat", "everything", "script"] as const;
export type Other = (typeof OTHERS)[number];

export type Scores = { subjects: Map<Subject, number>; others: Map<Other, number> };

function examplesOf(subject: Subject): string[] {
  const { topic, statement, terms, questions } = subject;
  const sentences = sentenceSpans(statement).map(({ start, end }) => statement.slice(start, end));
  return [topic, ...sentences, ...terms, ...questions, ...(isFact(subject) && subject.cue ? [subject.cue] : [])];
}

function trainMatcher(scenario: Scenario) {
  const file = readFileSync(packagePath("src/interview/offline/common-questions.yaml"), "utf8");
  const common = (load(file) as Localised<Record<Other, string[]>>)[scenario.language];
  const subjects: Subject[] = [...scenario.facts, ...scenario.background];
  const others = OTHERS.map((name) => (name === "undecided" ? scenario.undecided : common[name]));
  const { score, likeness } = trainClassifier([...subjects.map(examplesOf), ...others]);

  return {
    likeness,
    score(text: string): Scores {
      const scores = score(text);
      return {
        subjects: new Map(subjects.map((subject, index) => [subject, scores[index] ?? 0])),
        others: new Map(OTHERS.map((name, index) => [name, scores[subjects.length + index] ?? 0])),
      };
    },
  };
}

export type Matcher = ReturnType<typeof trainMatcher>;

const matchers = new WeakMap<Scenario, Matcher>();

/** Trained on the scenario's own sample questions, the first time that it is needed. */
export function matcherFor(scenario: Scenario): Matcher {
  const matcher = matchers.get(scenario) ?? trainMatcher(scenario);
  matchers.set(scenario, matcher);
  return matcher;
}
