// The server's types, for JSDoc in the browser. Nothing here exists at run time.

export type { BrokenLink } from "../src/acceptance/broken-link.ts";
export type { Explanation } from "../src/acceptance/explain.ts";
export type { DescribedProblem } from "../src/design/findings.ts";
export type { Relinked } from "../src/design/read-design.ts";
export type { Finding, NewDecision, Review } from "../src/design/review-schema.ts";
export type { Design, Edge, Requirement, Step, StepKind } from "../src/design/schema.ts";
export type { Mode } from "../src/graph/action-context.ts";
export type { ModelStatus } from "../src/http/app-routes.ts";
export type { DebriefView } from "../src/http/debrief-routes.ts";
export type { StreamedEvent } from "../src/http/event-stream.ts";
export type { Mark, Message, NewNote, Note, Question, Quote } from "../src/interview/schema.ts";
export type { Attempt } from "../src/practice/attempts.ts";
export type { DesignView, ReviewsView } from "../src/practice/design-view.ts";
export type { GraphOutline } from "../src/practice/graph-outline.ts";
export type { RecentPractice } from "../src/practice/practice-store.ts";
export type { PracticeView } from "../src/practice/practice-view.ts";
export type { AcceptanceView, ViewedEvent, WalkView } from "../src/practice/run-view.ts";
export type { Difference } from "../src/requirements/compare-versions.ts";
export type { DocumentView } from "../src/requirements/documents.ts";
export type { Claim, Evidence, Item, ItemStatus } from "../src/requirements/schema.ts";
export type { Answer, Question as RunQuestion } from "../src/runtime/events.ts";
export type { Blocker } from "../src/runtime/readiness.ts";
export type { OwnScenarios, ScenarioCard } from "../src/scenario/catalogue.ts";
export type { Category } from "../src/scenario/schema.ts";
export type { Language } from "../src/text/language.ts";
export type { Editor } from "./design/editor.js";
export type { Session } from "./practice/session.js";
