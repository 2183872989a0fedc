/** @import { Edge, Step } from "../types.js" */
import { t } from "../shared/language.js";
import { nameOf } from "./editor.js";
import { sizeOf } from "./edits.js";
import { agentHue, KIND_SHAPES } from "./kinds.js";

// How steps and edges look on the canvas. Text is set as text content, and colours come from canvas.css.

/** @param {string} tagName @param {string} className @param {Record<string, any>} attrs @param {object} [rest] */
const element = (tagName, className, attrs, rest) => ({ tagName, className, attrs, ...rest });

/** Measuring text in the browser is slow, so its width is estimated. @param {string} text @param {number} ems */
function clipped(text, ems) {
  let [kept, width] = ["", 0];
  for (const character of text.replace(/\s+/g, " ")) {
    width +=
      character > "\u2e7f" || /[MWmw@%]/.test(character)
        ? 1
        : /[A-Z\d]/.test(character)
          ? 0.68
          : /[ ijlrtf.,]/.test(character)
            ? 0.33
            : 0.59;
    if (width > ems) return `${kept.trimEnd()}…`;
    kept += character;
  }
  return kept;
}

/** @param {"in" | "out"} side @param {number} cx @param {number} cy */
const port = (side, cx, cy) => element("circle", `port ${side}`, { cx, cy, r: 5, magnet: true });

/** @param {Step} step @param {{ problems: { title: string, severity: string }[], agents: string[] }} context */
export function stepMarkup(step, { problems, agents }) {
  const { width, height } = sizeOf(step);
  const { kind } = step;
  const agent = step.agent.trim();
  const terminal = kind === "start" || kind === "end";
  const room = (width - 66) / 13;
  const grave = problems.some(({ severity }) => severity !== "low");
  const name = nameOf(step);
  const icon = KIND_SHAPES[kind].map(([tag, attributes]) => element(tag, "", attributes));

  const parts = [
    element(
      "title",
      "",
      {},
      { textContent: [name, agent, ...problems.map(({ title }) => title)].filter(Boolean).join("\n") },
    ),
    element("rect", "body", { width, height, rx: terminal ? height / 2 : 10 }),
    element("g", "symbol", { transform: `translate(16 ${height / 2 - 9}) scale(0.75)` }, { children: icon }),
    element(
      "text",
      step.name.trim() ? "name" : "name unnamed",
      { x: 44, y: terminal && !agent ? 35 : 26 },
      { textContent: clipped(name, room) },
    ),
    (agent || !terminal) &&
      element(
        "text",
        agent ? "owner" : "kind",
        { x: 44, y: 44 },
        { textContent: clipped(agent || t().design.kinds[kind], 1.15 * room) },
      ),
    kind !== "start" && port("in", width / 2, 0),
    kind !== "end" && port("out", width / 2, height),
    problems.length > 0 && element("circle", grave ? "badge grave" : "badge", { cx: width - 12, cy: 2, r: 9 }),
    problems.length > 0 && element("text", "count", { x: width - 12, y: 6 }, { textContent: String(problems.length) }),
  ];
  return [element("g", `step ${agent ? agentHue(agents, agent) : ""}`.trim(), {}, { children: parts.filter(Boolean) })];
}

/** @param {Edge} edge */
export const conditionOf = ({ kind, condition, expression }) =>
  kind === "when" ? condition.trim() || expression.trim() : t().design.edgeKinds[kind];

/** @param {Edge} edge @param {{ detour?: number, faulty: boolean }} context */
export function edgeMetadata(edge, { detour, faulty }) {
  const words = clipped(conditionOf(edge), 14);
  return {
    id: edge.id,
    source: edge.from,
    target: edge.to,
    // Above the steps, an edge would swallow a drag that begins at their ports.
    zIndex: 0,
    connector: { name: "flow", args: { detour } },
    attrs: { root: { "data-kind": edge.kind, "data-faulty": faulty } },
    labels: words ? [{ markup: [element("text", "condition", { y: 4 }, { textContent: words })] }] : [],
  };
}
