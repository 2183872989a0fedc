/** @import { Design, DesignView, Session } from "../types.js" */
import { batch, computed, signal } from "@preact/signals";
import { codeOf } from "../shared/api.js";
import { unsavedDesign } from "../shared/design-drafts.js";

const MOST_UNDO_STEPS = 200;

/** @param {Design} a @param {Design} b */
const same = (a, b) => a === b || JSON.stringify(a) === JSON.stringify(b);

/** The saved design, this tab's unsaved edits on top of it, and their history. @param {Session} session @param {number} version @param {DesignView} view */
export function createDraft(session, version, view) {
  const saved = signal(view);
  const unsaved = unsavedDesign(session.id, version);
  const past = signal(/** @type {Design[]} */ ([]));
  const future = signal(/** @type {Design[]} */ ([]));
  const saving = signal(false);
  const current = computed(() => unsaved.value?.design ?? saved.value.design);
  /** @type {string | undefined} */
  let typingIn;
  /** @type {DesignView | undefined} */
  let held;

  /** @param {Design} design */
  function set(design, base = unsaved.value?.base ?? saved.value.revision) {
    unsaved.value = same(design, saved.value.design) ? null : { base, design };
  }

  /** Keystrokes in one `field` undo together. @param {Design} design @param {string} [field] */
  function change(design, field) {
    if (same(design, current.value)) return;
    batch(() => {
      if (!field || field !== typingIn) past.value = [...past.value, current.value].slice(-MOST_UNDO_STEPS);
      future.value = [];
      typingIn = field;
      set(design);
    });
  }

  /** @param {typeof past} from @param {typeof past} to */
  function travel(from, to) {
    const design = from.value.at(-1);
    if (!design) return;
    batch(() => {
      from.value = from.value.slice(0, -1);
      to.value = [...to.value, current.value];
      typingIn = undefined;
      set(design);
    });
  }

  /** Takes in the server's newest revision. Unsaved edits stay as they are. @param {DesignView} fresh */
  function receive(fresh) {
    // During a save, the draft's own new revision would look like another tab's.
    held = saving.value ? fresh : undefined;
    if (held || fresh.revision < saved.value.revision) return;
    batch(() => {
      // Undo must not quietly take back another tab's work.
      if (fresh.revision > saved.value.revision && !unsaved.value) past.value = future.value = [];
      saved.value = fresh;
      set(current.value);
    });
  }

  /** @param {number} [base] By default the edits' own, so that a stale save is refused. */
  async function save(base = unsaved.value?.base) {
    if (!unsaved.value || saving.value) return;
    saving.value = true;
    try {
      /** @type {DesignView} */
      const fresh = await session.call("PUT", `/designs/${version}`, { revision: base, design: current.value });
      const design = current.value;
      batch(() => {
        saved.value = fresh;
        set(design, fresh.revision);
      });
    } catch (error) {
      if (codeOf(error) !== "design_stale") throw error;
      // The conflict has a notice of its own, which the newer revision brings up.
      held = await session.call("GET", `/designs/${version}`);
    } finally {
      saving.value = false;
      if (held) receive(held);
      await session.refresh();
    }
  }

  set(current.value);
  return {
    saved,
    saving,
    current,
    change,
    receive,
    save,
    dirty: computed(() => Boolean(unsaved.value)),
    inConflict: computed(() => Boolean(unsaved.value) && unsaved.value?.base !== saved.value.revision),
    canUndo: computed(() => past.value.length > 0),
    canRedo: computed(() => future.value.length > 0),
    undo: () => travel(past, future),
    redo: () => travel(future, past),
  };
}
