import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { api, messageOf } from "./api.js";
import { language } from "./language.js";

/** Counts the times that the learner came back to the window, having perhaps edited a file or worked in another tab. */
export const returns = signal(0);
addEventListener("focus", () => returns.value++);

/**
 * Loads `path`, and again when it, the language or `revision` changes. While the same path reloads, its data stays.
 * @template T
 * @param {string | undefined} path
 * @param {unknown} [revision]
 * @returns {{ data?: T, error?: string }}
 */
export function useResource(path, revision) {
  const [result, setResult] = useState(/** @type {{ path?: string, data?: T, error?: string }} */ ({}));
  useEffect(() => {
    if (!path) return;
    let wanted = true;
    api("GET", path).then(
      (data) => wanted && setResult({ path, data }),
      (error) => wanted && setResult({ path, error: messageOf(error) }),
    );
    return () => {
      wanted = false;
    };
  }, [path, revision, language.value]);
  return result.path === path ? result : {};
}

/** Tracks what a button started: whether it is still running, and the error to show beside it. */
export function useTask() {
  const [state, setState] = useState({ busy: false, error: "" });
  /** @param {() => unknown} work */
  async function run(work) {
    setState({ busy: true, error: "" });
    try {
      await work();
      setState({ busy: false, error: "" });
    } catch (error) {
      setState({ busy: false, error: messageOf(error) });
    }
  }
  return { ...state, run };
}
