import type { Localised } from "../text/language.ts";
import type { ChecklistCode } from "./checklist.ts";
import type { CheckCode } from "./structure-checks.ts";

type Words = Record<CheckCode | ChecklistCode, { title: string; why: string; suggestion: string }>;

const entry = (title: string, why: string, suggestion: string) => ({ title, why, suggestion });

const en: Words = {
  unreachable: entry(
    "Cannot be reached from the start",
    "It will never run, so whatever it serves is not met.",
    "Connect an earlier step to it, or delete it.",
  ),
  no_way_to_end: entry(
    "No way to the end",
    "A run that gets here leaves the user with no answer.",
    "Connect it onwards until the path meets an end step.",
  ),
  endless_loop: entry(
    "A loop with no exit",
    "A run that enters it never stops, and pays for every turn.",
    "Add an edge out of the loop, with a limit on its turns as the condition.",
  ),
  no_condition: entry(
    "A branch has no condition",
    "Nobody can tell which way a run should go.",
    "Word the condition, or make that edge the default.",
  ),
  no_default: entry(
    "No default branch",
    "A case that fits no condition has nowhere to go.",
    "Set one edge to “Otherwise”, and lead it somewhere safe.",
  ),
  several_defaults: entry(
    "More than one default branch",
    "A run takes one edge only, so the others are never used.",
    "Keep one “Otherwise”, and give the rest conditions.",
  ),
  input_not_produced: entry(
    "No earlier step produces an input",
    "The step would run on a value that does not exist.",
    "Add it to an earlier step's outputs, or check its spelling.",
  ),
  no_error_handling: entry(
    "A tool with no error handling",
    "Other systems time out and refuse. Unplanned, that fails silently.",
    "Choose to stop or to follow an error edge, with or without retries.",
  ),
  error_edge_missing: entry(
    "No error edge to follow",
    "The step is set to follow one on failure, and has none.",
    "Add an edge and set it to “On error”.",
  ),
  error_edge_unused: entry(
    "An error edge is never followed",
    "A failed step follows its first error edge, and only if it is set to.",
    "Change the step's error handling, or delete the edge.",
  ),
  no_name: entry("No name", "Readers and traces know a step by its name.", "Name it for what it does."),
  no_rationale: entry(
    "No rationale",
    "Whoever changes it later needs to know why it is this kind of step.",
    "Say in a sentence why it is there.",
  ),
  no_tool: entry(
    "No tool named",
    "A tool step that calls nothing cannot be built.",
    "Name the system call that it makes.",
  ),
  no_output: entry(
    "No outputs",
    "Later steps can only rely on fields that the model is told to return.",
    "List what it returns.",
  ),
  gap: entry(
    "No branch fitted in a walk-through",
    "A real case had nowhere to go from here.",
    "Add a branch for it, then tick the gap off in the walk-through.",
  ),
  unserved: entry(
    "A confirmed requirement has no step",
    "What no step does, the agent will not do.",
    "Link a step to it, or mark it as met outside the flow.",
  ),
  rests_on_unsettled: entry(
    "Rests on an open or conflicting requirement",
    "If the answer turns out otherwise, this step is wrong.",
    "Settle it with the stakeholder, or record the assumption in the rationale.",
  ),
  unapproved_write: entry(
    "Should this write happen with nobody's approval?",
    "A run can reach it without passing a person, and a write is hard to take back.",
    "Put a human step before it, or a rule that limits what it may do alone.",
  ),
  retried_write: entry(
    "What if this write is tried again after it succeeded?",
    "A call that timed out may have gone through. Repeating it then does it twice.",
    "Read the state before trying again, or use a key that makes the call safe to repeat.",
  ),
  model_decides: entry(
    "Should a model decide about money or access?",
    "A model can be talked round, and is not exact at limits or sums.",
    "Let the model extract the facts, and a rule step decide.",
  ),
  cannot_reject: entry(
    "What happens if the person says no?",
    "This step has one way out, so a refusal goes on as if it were an approval.",
    "Add a branch for a refusal.",
  ),
};

const zh: Words = {
  unreachable: entry(
    "从起点走不到",
    "它永远不会执行，它负责的需求也就落空了。",
    "从前面的步骤连一条线过来，或者删掉它。",
  ),
  no_way_to_end: entry("走不到终点", "运行到这里，用户就等不到答复了。", "继续往后连，直到接上结束步骤。"),
  endless_loop: entry(
    "循环没有出口",
    "运行一旦进去就停不下来，每转一圈都要花钱。",
    "加一条跳出循环的连线，把次数上限写进条件。",
  ),
  no_condition: entry("分支缺少条件", "没人知道运行该走哪条路。", "写上条件，或者把这条连线设为默认分支。"),
  no_default: entry(
    "没有默认分支",
    "哪个条件都不符合的情况无路可走。",
    "把一条连线设为“其余情况”，让它通向稳妥的去处。",
  ),
  several_defaults: entry(
    "默认分支不止一条",
    "一次运行只走一条连线，其余的永远用不上。",
    "只留一条“其余情况”，给其他连线写上条件。",
  ),
  input_not_produced: entry(
    "上游没有步骤产出这个输入",
    "这一步会拿着不存在的值去执行。",
    "把它加到上游步骤的输出里，或检查拼写。",
  ),
  no_error_handling: entry(
    "工具没有错误处理",
    "别的系统会超时，也会拒绝。不事先安排，失败就悄无声息。",
    "选择停止或走出错连线，可以先重试几次。",
  ),
  error_edge_missing: entry(
    "没有可走的出错连线",
    "这一步设成了失败后走出错连线，却一条也没有。",
    "加一条连线，并设为“出错时”。",
  ),
  error_edge_unused: entry(
    "出错连线永远走不到",
    "步骤失败时只走第一条出错连线，而且要先这样设置。",
    "修改这一步的错误处理，或删掉这条连线。",
  ),
  no_name: entry("没有名称", "读方案、看运行记录，都靠名称认步骤。", "按它做的事起个名字。"),
  no_rationale: entry("没有设计理由", "以后改它的人需要知道为什么用这种步骤。", "用一句话说明它为什么在这里。"),
  no_tool: entry("没有指定工具", "什么都不调用的工具步骤没法实现。", "写出它要调用的系统接口。"),
  no_output: entry("没有输出", "只有要求模型返回的字段，后面的步骤才靠得住。", "列出它返回什么。"),
  gap: entry("推演时没有合适的分支", "有个案例走到这里就无路可走了。", "为它加一条分支，再到推演里把缺口勾掉。"),
  unserved: entry(
    "已确认的需求没有步骤负责",
    "没有步骤去做的事，智能体就不会做。",
    "给它关联一个步骤，或标为“在流程之外满足”。",
  ),
  rests_on_unsettled: entry(
    "依据的需求尚待确认或有冲突",
    "答案一旦不同，这一步就错了。",
    "找业务方问清，或把假设写进设计理由。",
  ),
  unapproved_write: entry(
    "这个写操作可以不经任何人批准吗？",
    "运行不经过人就能到达这里，而写操作很难撤回。",
    "在它前面加人工步骤，或用规则限定它能自行处理的范围。",
  ),
  retried_write: entry(
    "如果这个写操作成功之后又被重试呢？",
    "超时的调用可能已经生效，再来一次就做了两遍。",
    "重试之前先查状态，或使用幂等键。",
  ),
  model_decides: entry(
    "钱或权限的事该由模型决定吗？",
    "模型可能被话术说动，算限额和金额也不精确。",
    "让模型只提取事实，由规则步骤来做决定。",
  ),
  cannot_reject: entry(
    "如果这个人不同意呢？",
    "这一步只有一条出路，拒绝也会被当成批准继续往下走。",
    "为拒绝加一条分支。",
  ),
};

export const PROBLEM_WORDS: Localised<Words> = { en, zh };
