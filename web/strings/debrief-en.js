import { counted } from "./counted.js";

export const debriefEn = {
  title: "Interview debrief",
  nothingYet: "Nothing to debrief yet",
  backToInterview: "Ask more",
  outOf: (/** @type {number} */ score) => `Score: ${score} of 100`,
  firstScore: "When first finalised",
  repeat: (/** @type {number} */ attempt) => `repeat: attempt ${attempt}`,
  revealedCount: (/** @type {number} */ count) => `${counted(count, "fact")} revealed`,
  showMessage: (/** @type {string} */ id) => `Show ${id} in the interview`,

  coverage: "Coverage",
  coverageLead: (/** @type {number} */ found, /** @type {number} */ total, /** @type {number} */ percent) =>
    `You brought out ${found} of ${counted(total, "fact")}: ${percent}% by weight. Open a category to see which.`,
  stillHidden: (/** @type {number} */ count) => `${counted(count, "fact")} still hidden`,
  curve: "Facts found, question by question",
  curveLead: "A flat stretch is a run of questions that brought out no new fact.",
  questionsAxis: "questions asked",
  curvePoint: (/** @type {number} */ asked, /** @type {number} */ found) =>
    `Question ${asked}: ${counted(found, "fact")} so far`,

  judgement: "Judgement",
  unmet: (/** @type {number} */ points) => `${points} points rest on things that have not come up yet.`,
  notWrittenDown: "Heard but not written down",
  noDocument: "There is no document to compare with yet.",
  lacks: (/** @type {number} */ version) => `You were told these, but v${version} lacks them.`,
  lacksNothing: (/** @type {number} */ version) => `Every fact that you heard is in v${version}.`,
  toDocument: "Go to the document",

  wentWell: "What went well",
  nothingWellYet: "Nothing stands out yet. Start with why, ask open questions and follow up.",
  toChange: "What to try next time",
  adviceOnly: "Advice only, judged from wording. It costs no points.",
  noHabits: "No habit to change was spotted.",
  moreTurns: (/** @type {number} */ count) => `${count} more`,
  tryThis: "Try: ",

  hints: "Hints",
  hintsLead: "A hint has three steps: the category, the topic, then a question to ask. Each step costs a point.",
  nothingHidden: "No fact is hidden any more.",
  takeHint: "Take a hint",
  hintIn: (/** @type {string} */ category) => `A fact under ${category}`,
  followsFrom: "It follows from what you heard in",
  topic: "Topic: ",
  showTopic: "Show the topic",
  showQuestion: "Show a question",
  askThis: "Take it to the interview",
  found: "found",
  revealed: "revealed",
  reveal: "Reveal",
  revealOne: "Reveal one",
  revealThis: "Reveal it",
  revealAll: "Reveal all",
  revealOneTitle: "Reveal this fact?",
  revealAllTitle: "Reveal all the hidden facts?",
  revealBody:
    "A revealed fact earns no points, even if you ask about it afterwards, and the practice is marked. This cannot be undone.",
  couldHaveAsked: "You could have asked: ",

  attempts: "Your attempts",
  attemptColumns: ["Practice", "First finalised", "Now"],
};
