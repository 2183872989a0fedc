import type { Language } from "../text/language.ts";
import { nameOf } from "./findings.ts";
import type { Design, Edge, Step, StepKind } from "./schema.ts";
import { DESIGN_WORDS } from "./wording.ts";

/** Mermaid refuses a diagram past these, and a document cannot raise them. */
const VIEWER_LIMITS = { edges: 500, characters: 50_000 };
const LONGEST_LABEL = 80;

const SHAPES: Record<StepKind, [string, string]> = {
  start: ["([", "])"],
  end: ["([", "])"],
  model: ["(", ")"],
  rule: ["{{", "}}"],
  tool: ["[[", "]]"],
  human: ["[/", "/]"],
};

/** Nearly all ASCII punctuation becomes an entity, so no text can close a label or turn into markup. */
function label(text: string): string {
  const characters = [...text.replace(/[\s\p{Cc}]+/gu, " ").trim()];
  const shortened = characters.length > LONGEST_LABEL ? [...characters.slice(0, LONGEST_LABEL), "…"] : characters;
  // Mermaid uses ﬂ, ° and ¶ to stand in for entities, and reads "direction TB" even inside quotes.
  return shortened
    .join("")
    .replace(/[!-+\-./:->@[-`{-~ﬂ°¶]|(?<=direction) /g, (symbol) => `#${symbol.codePointAt(0)};`);
}

export const conditionOf = ({ kind, condition, expression }: Edge, language: Language): string =>
  kind === "when" ? condition.trim() || expression.trim() : DESIGN_WORDS[language].edgeKinds[kind];

/** One diagram or, for a design too large for a viewer, several that share its edges between them. */
export function drawDesign({ steps, edges }: Design, language: Language): string[] {
  // A step's own id could be a keyword, such as "end".
  const ids = new Map(steps.map(({ id }, index) => [id, `s${index + 1}`]));

  function node(step: Step): string {
    const [open, close] = SHAPES[step.kind];
    const lines = [label(nameOf(step, language)) || " ", label(step.agent)].filter(Boolean);
    return `  ${ids.get(step.id)}${open}"${lines.join("<br>")}"${close}`;
  }

  function arrow(edge: Edge): string {
    const words = label(conditionOf(edge, language));
    return `  ${ids.get(edge.from)} ${edge.kind === "error" ? "-.->" : "-->"}${words && `|"${words}"|`} ${ids.get(edge.to)}`;
  }

  function diagrams(parts: (Step | Edge)[]): string[] {
    const arrows = parts.filter((part) => "from" in part);
    const shown = new Set(parts.flatMap((part) => ("from" in part ? [part.from, part.to] : part.id)));
    const text = ["flowchart TD", ...steps.filter(({ id }) => shown.has(id)).map(node), ...arrows.map(arrow)].join(
      "\n",
    );
    if (arrows.length < VIEWER_LIMITS.edges && text.length < VIEWER_LIMITS.characters) return [text];
    const half = Math.ceil(parts.length / 2);
    return [parts.slice(0, half), parts.slice(half)].flatMap(diagrams);
  }

  const connected = new Set(edges.flatMap(({ from, to }) => [from, to]));
  return diagrams([...edges, ...steps.filter(({ id }) => !connected.has(id))]);
}
