/** @import { StepKind } from "../types.js" */
import rule from "lucide/dist/esm/icons/braces.mjs";
import end from "lucide/dist/esm/icons/flag.mjs";
import start from "lucide/dist/esm/icons/play.mjs";
import model from "lucide/dist/esm/icons/sparkles.mjs";
import human from "lucide/dist/esm/icons/user.mjs";
import tool from "lucide/dist/esm/icons/wrench.mjs";

export const KIND_SHAPES = { start, end, model, rule, tool, human };

/** @type {StepKind[]} */
export const ADDABLE_KINDS = ["model", "rule", "tool", "human", "end"];

const HUES = 6;

/** The class that colours an agent. @param {string[]} agents @param {string} agent */
export const agentHue = (agents, agent) => `owned hue-${agents.indexOf(agent.trim()) % HUES}`;
