/** @import { DescribedProblem, Design, DesignView, Session, Step, StepKind } from "../types.js" */
/** @import { Fragment, Point } from "./edits.js" */
import { batch, computed, effect, signal } from "@preact/signals";
import { messageOf } from "../shared/api.js";
import { focusSoon } from "../shared/controls.js";
import { language, t } from "../shared/language.js";
import { createDraft } from "./draft.js";
import * as edits from "./edits.js";

/** @typedef {ReturnType<typeof createEditor>} Editor */

const CHECK_DELAY = 200;

/** @param {Pick<Step, "name" | "kind">} step */
export const nameOf = ({ name, kind }) => name.trim() || t().design.unnamed(t().design.kinds[kind]);

/** One design as the canvas, the list and the forms all see and change it. @param {Session} session @param {number} version @param {DesignView} view */
export function createEditor(session, version, view) {
  const path = `/designs/${version}`;
  const draft = createDraft(session, version, view);
  /** An earlier revision or, with none, the reference design: shown in the draft's place, and read-only. */
  const preview = signal(/** @type {{ revision?: number, design: Design } | null} */ (null));
  const design = computed(() => preview.value?.design ?? draft.current.value);
  const problems = signal(view.problems);
  const error = signal("");
  const invalid = signal("");
  /** The ids of the selected steps and edges, and of the step whose form is open. */
  const selection = signal(/** @type {string[]} */ ([]));
  const opened = signal("");
  const panel = signal(
    /** @type {"canvas" | "steps" | "requirements" | "review" | "walk" | "accept" | "chat"} */ ("steps"),
  );
  /** The steps and edges that a run took, by id. */
  const lit = signal(/** @type {Map<string, "taken" | "current" | "failed">} */ (new Map()));
  const selectedSteps = computed(() => design.value.steps.filter(({ id }) => selection.value.includes(id)));
  /** The canvas fills these in. */
  const viewport = { centre: () => ({ x: 60, y: 270 }), fit() {} };
  /** @type {Fragment} */
  let clipboard = { steps: [], edges: [] };

  /** Returns whether the edit was made. @param {(design: Design) => Design} change @param {string} [field] */
  function edit(change, field) {
    if (preview.value) return false;
    const next = change(design.value);
    const { steps, edges } = view.limits;
    error.value = next.steps.length > steps || next.edges.length > edges ? t().design.tooLarge(steps, edges) : "";
    if (!error.value) draft.change(next, field);
    return !error.value;
  }

  /** A single step opens its form, and so does an edge, which is edited there. @param {string[]} ids */
  function select(ids) {
    const [only] = ids.length === 1 ? ids : [];
    batch(() => {
      selection.value = ids;
      opened.value = design.value.edges.find(({ id }) => id === only)?.from ?? only ?? "";
    });
  }

  /** @param {Partial<Fragment>} fragment */
  function insert(fragment) {
    const added = fragment.steps ?? fragment.edges ?? [];
    return batch(() => {
      const made = added.length > 0 && edit((old) => edits.add(old, fragment));
      if (made) select(added.map(({ id }) => id));
      return made;
    });
  }

  /** @type {Promise<unknown>} */
  let attempts = Promise.resolve();

  /** @param {() => unknown} work */
  function attempt(work) {
    error.value = "";
    const done = (async () => work())().catch((failure) => {
      error.value = messageOf(failure);
    });
    attempts = Promise.all([attempts, done]);
    return done;
  }

  const selectedFragment = () => edits.fragmentOf(design.value, selection.value);

  return {
    session,
    version,
    path,
    draft,
    preview,
    design,
    problems,
    error,
    invalid,
    selection,
    selectedSteps,
    opened,
    panel,
    lit,
    viewport,
    world: view.world,
    requirements: view.requirements,
    limits: view.limits,
    edit,
    select,
    attempt,
    /** Resolves once what the learner has set going, such as loading the starter, is done. */
    settled: () => attempts,

    problemsByStep: computed(() => {
      /** @type {Map<string, DescribedProblem[]>} */
      const byStep = new Map();
      for (const problem of problems.value) {
        for (const id of problem.stepIds) byStep.set(id, [...(byStep.get(id) ?? []), problem]);
      }
      return byStep;
    }),

    /** In the order of first use, which gives each its colour. */
    agents: computed(() => [...new Set(design.value.steps.flatMap(({ agent }) => agent.trim() || []))]),

    /** Opens a step's or an edge's form, whichever panel is showing. @param {string} id */
    show(id) {
      select([id]);
      panel.value = "steps";
    },

    /** By default under the selected step. @param {StepKind} kind @param {Point} [at] */
    addStep(kind, at) {
      const { steps } = design.value;
      const above = selectedSteps.value.at(-1) ?? (steps.length <= 2 ? steps[0] : undefined);
      const centre = viewport.centre();
      const half = edits.sizeOf({ kind }).width / 2;
      const wanted = above
        ? { x: above.x + edits.sizeOf(above).width / 2 - half, y: above.y + 120 }
        : { x: centre.x - half, y: centre.y - 30 };
      const name = kind === "end" ? t().design.kinds.end : "";
      if (!insert({ steps: [edits.newStep(kind, name, at ?? edits.freeSpot(design.value, wanted))] })) return;
      if (panel.value !== "canvas") panel.value = "steps";
      focusSoon("step-name");
    },

    /** @param {string} from @param {string} to */
    connect(from, to) {
      const { steps, edges } = design.value;
      const edge = edits.newEdge(from, to);
      const present = [from, to].every((end) => steps.some(({ id }) => id === end));
      const isBranch = edges.some((other) => other.from === from);
      if (present && insert({ edges: [edge] }) && isBranch) focusSoon(`condition-${edge.id}`);
    },

    /** @param {(step: Step) => Partial<Step>} changeOf @param {string} [field] */
    changeSelected: (changeOf, field) =>
      edit((old) => edits.changeSteps(old, (step) => selection.value.includes(step.id) && changeOf(step)), field),

    removeSelected: () => edit((old) => edits.remove(old, selection.value)),
    duplicate: () => insert(edits.copyOf(selectedFragment())),
    copy() {
      if (selectedSteps.value.length > 0) clipboard = selectedFragment();
    },
    paste() {
      clipboard = edits.copyOf(clipboard);
      insert(clipboard);
    },
    undo: () => preview.value || draft.undo(),
    redo: () => preview.value || draft.redo(),
    save: () => preview.value || attempt(() => draft.save()),

    /** Puts a whole design in the draft's place, as one step that can be undone. @param {Design} other */
    adopt(other) {
      batch(() => {
        preview.value = null;
        draft.change(other);
        select([]);
      });
      viewport.fit();
    },

    /** Keeps the problems up to date. The checks run on the server, so that a review sees the same ones. Returns the way to stop. */
    followChecks: () =>
      effect(() => {
        const shown = design.value;
        // Also whenever the practice loads: the app may be back in reach, or a gap may have been noted.
        let wanted = Boolean(session.practice.value && language.value);
        /** @param {DescribedProblem[]} found */
        function settle(found, failure = "") {
          if (!wanted) return;
          problems.value = found;
          invalid.value = failure;
        }
        const check = () =>
          session
            .call("POST", `${path}/checks`, { design: shown })
            .then(settle, (failure) => settle(problems.value, messageOf(failure)));
        const timer = setTimeout(check, CHECK_DELAY);
        return () => {
          wanted = false;
          clearTimeout(timer);
        };
      }),
  };
}
