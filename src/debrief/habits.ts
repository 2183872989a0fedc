import * as form from "../interview/question-form.ts";
import type { Message } from "../interview/schema.ts";
import { similarity } from "../text/similarity.ts";
import type { Asked } from "./asked.ts";
import { type Findings, isEarned, isHidden, messageNumber } from "./findings.ts";

/** The words behind a remark on the interview. */
export type Example = { messageId: string; text: string };

type Interview = { questions: Asked[]; messages: Message[]; findings: Findings };

/** Undefined if the habit was not seen. */
type Detector = (interview: Interview) => Example[] | undefined;

const YES_NO_RUN = 3;
const SAME_QUESTION = 0.7;
/** A shorter interview needs no recap, and shows no pattern. */
const FULL_INTERVIEW = 5;
/** How many questions make the opening of an interview, or its close. */
const EDGE = 3;

const some = (examples: Example[]) => (examples.length > 0 ? examples : undefined);
const quoted = (questions: Asked[]) => some(questions.map(({ id, text }) => ({ messageId: id, text })));
const withoutRecaps = (questions: Asked[]) => questions.filter(({ text }) => !form.isRecap(text));
const closingRecaps = (questions: Asked[]) => questions.slice(-EDGE).filter(({ text }) => form.isRecap(text));

const bringsOutGoal = ({ found }: Asked, { facts }: Findings) =>
  facts.some(({ id, category, trait }) => category === "goal" && trait !== "conflict" && found.includes(id));

/** Each fact's cue where it was first spoken, with the question that came next. */
function cuesSpoken({ questions, messages }: Interview) {
  const cues = questions.flatMap(({ turns }, index) =>
    turns.flatMap(({ cue, messageId }) => {
      const text = cue && messages[messageNumber(messageId) - 1]?.text.slice(cue.start, cue.end);
      return text ? { factId: cue.factId, example: { messageId, text }, next: questions[index + 1] } : [];
    }),
  );
  return cues.filter(({ factId }, index) => cues.findIndex((cue) => cue.factId === factId) === index);
}

function repeatsIn(questions: Asked[]): Asked[] {
  const subjectsOf = ({ turns }: Asked) => turns.at(-1)?.subjects ?? [];
  // Trying again after a reply that missed the point is not the learner's fault.
  const answered: Asked[] = [];
  return questions.filter((asked) => {
    if (asked.found.length > 0) return void answered.push(asked);
    return answered.some(
      (other) =>
        subjectsOf(asked).some((id) => subjectsOf(other).includes(id)) &&
        similarity(asked.text, other.text) >= SAME_QUESTION,
    );
  });
}

const TO_CHANGE = {
  cueNotFollowed: (interview) =>
    some(
      cuesSpoken(interview)
        // If the next question was not understood, or the fact was its runner-up, the learner did try.
        .filter(({ factId, next }) => {
          const tried = next?.understood === false || next?.turns[0]?.offered?.[0] === factId;
          return next && !tried && isHidden(interview.findings, factId);
        })
        .map(({ example }) => example),
    ),
  solutionFirst: ({ questions, findings }) => {
    const goalAt = questions.findIndex((asked) => bringsOutGoal(asked, findings));
    return quoted(
      questions.slice(0, goalAt < 0 ? undefined : goalAt + 1).filter(({ text }) => form.proposesSolution(text)),
    );
  },
  leading: ({ questions }) => quoted(withoutRecaps(questions).filter(({ text }) => form.isLeading(text))),
  bundled: ({ questions }) =>
    quoted(
      withoutRecaps(questions).filter(
        ({ text }) => !form.namesContradiction(text) && form.partsOf(text).filter(form.isQuestion).length > 1,
      ),
    ),
  yesNoRun: ({ questions }) => {
    const runs: Asked[][] = [[]];
    for (const asked of withoutRecaps(questions).filter(({ understood }) => understood)) {
      if (form.isYesNo(asked.text)) runs.at(-1)?.push(asked);
      else runs.push([]);
    }
    return quoted(runs.filter((run) => run.length >= YES_NO_RUN).flat());
  },
  repeated: ({ questions }) => quoted(repeatsIn(questions)),
  keywords: ({ questions }) => {
    const bare = questions.filter(({ text }) => form.isBareKeywords(text));
    return bare.length >= FULL_INTERVIEW ? quoted(bare) : undefined;
  },
  noRecap: ({ questions }) =>
    questions.length >= FULL_INTERVIEW && closingRecaps(questions).length === 0
      ? quoted(questions.slice(-1))
      : undefined,
} satisfies Record<string, Detector>;

const WENT_WELL = {
  cueFollowed: (interview) =>
    some(
      cuesSpoken(interview)
        .filter(({ factId }) => isEarned(interview.findings, factId))
        .map(({ example }) => example),
    ),
  goalFirst: ({ questions, findings }) =>
    quoted(
      questions.slice(0, EDGE).filter((asked) => bringsOutGoal(asked, findings) && !form.proposesSolution(asked.text)),
    ),
  openQuestions: ({ questions }) => {
    const open = questions.filter(({ text }) => form.isOpen(text));
    const mostly = questions.length >= FULL_INTERVIEW && open.length >= (2 * questions.length) / 3;
    return mostly ? quoted(open.filter(({ found }) => found.length > 0)) : undefined;
  },
  recap: ({ questions }) => quoted(closingRecaps(questions)),
} satisfies Record<string, Detector>;

export type Habit = keyof typeof TO_CHANGE | keyof typeof WENT_WELL;

/** Advice only: most of it rests on word lists, so none of it changes the score. */
export function habitsOf(interview: Interview) {
  const seen = (detectors: Partial<Record<Habit, Detector>>) =>
    Object.entries(detectors).flatMap(([id, detect]) => {
      const examples = detect(interview);
      return examples ? { id: id as Habit, examples } : [];
    });
  return { toChange: seen(TO_CHANGE), wentWell: seen(WENT_WELL) };
}
