import { edgesFrom, reachOver, startId } from "./flow.ts";
import type { Design, Step } from "./schema.ts";
import type { Problem } from "./structure-checks.ts";

export const CHECKLIST_SEVERITIES = {
  unapproved_write: "medium",
  retried_write: "high",
  model_decides: "high",
  cannot_reject: "low",
} as const;
export type ChecklistCode = keyof typeof CHECKLIST_SEVERITIES;

const READING_TOOL = /^(?:get|list|find|read|search|query|look|check|fetch|track)|查|搜索|检索|读取|获取/i;
const WRITING_TOOL =
  /create|issue|update|delete|send|pay|refund|book|grant|reset|unlock|cancel|write|[创新]建|发[放送起]|更新|修改|删除|支付|[打退]款|重置|解锁|写入/i;
const MONEY_OR_ACCESS =
  /(?<![a-z])(?:refund|pay|amount|price|discount|coupon|credit|charge|bill|compensat|access|permission|admin|unlock|grant|authori[sz])|退款|金额|付款|赔|价格|报价|折扣|优惠|收费|权限|授权|解锁|管理员/i;
const DECIDING =
  /decid|approv|determin|calculat|comput|judge|eligib|allow|whether|决定|判断|判定|审批|批准|计算|核算|是否/i;

/** The box may not be ticked yet, so a tool's name counts too. */
const writes = ({ writes, tools }: Step) =>
  writes || tools.some((tool) => WRITING_TOOL.test(tool) && !READING_TOOL.test(tool));

/** Questions that a tech lead would ask of these steps. They rest on word lists, so they are not marked as faults. */
export function checklist(design: Design): Problem<ChecklistCode>[] {
  const humans = new Set(design.steps.filter(({ kind }) => kind === "human").map(({ id }) => id));
  const unattended = reachOver(design.edges.filter(({ from }) => !humans.has(from)))(startId(design));
  const onward = reachOver(design.edges);
  const outgoing = edgesFrom(design.edges);

  function decidesMoneyOrAccess(step: Step): boolean {
    const conditions = outgoing(step)
      .filter(({ kind }) => kind === "when")
      .map(({ condition }) => condition);
    const words = [step.name, ...step.outputs, ...step.tools, ...conditions].join(" ");
    return (
      MONEY_OR_ACCESS.test(words) &&
      (DECIDING.test(words) || conditions.length > 1 || writes(step) || MONEY_OR_ACCESS.test(conditions.join()))
    );
  }

  const tests: Record<ChecklistCode, (step: Step) => boolean> = {
    unapproved_write: (step) => step.kind !== "human" && !step.approval && writes(step) && unattended.has(step.id),
    // A loop back to a write repeats it just as a retry does.
    retried_write: (step) => writes(step) && (Boolean(step.onError?.retries) || onward(step.id).has(step.id)),
    model_decides: (step) => step.kind === "model" && decidesMoneyOrAccess(step),
    cannot_reject: (step) => step.kind === "human" && outgoing(step).length === 1,
  };
  return Object.entries(tests).flatMap(([code, test]) =>
    design.steps.filter(test).map(({ id }) => ({ code: code as ChecklistCode, stepIds: [id] })),
  );
}
