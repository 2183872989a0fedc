/** @import { Editor, ViewedEvent } from "../types.js" */
import { useEffect, useState } from "preact/hooks";
import { followEvents } from "../practice/event-feed.js";
import { useResource } from "../shared/requests.js";
import { navigate, route } from "../shared/router.js";

/** @typedef {{ run: number, stepId: string, name: string, note: string, message: string }} Gap */
/** @typedef {{ number: number, kind: string, revision: number, mode: "offline" | "live", status: string, agentUrl?: string,
 *   conversation?: number, user?: string, message?: string }} RunHead */

/** @param {Record<string, string | number>} query */
export const showRun = (query) =>
  navigate(
    `${location.pathname}?${new URLSearchParams(Object.entries(query).map(([name, value]) => [name, `${value}`]))}`,
  );

/** A run's stored events, and then those that follow. @param {string | undefined} path */
export function useEvents(path) {
  const [feed, setFeed] = useState({ path, events: /** @type {ViewedEvent[]} */ ([]) });
  useEffect(() => {
    if (!path) return;
    /** @type {ViewedEvent[]} */
    const events = [];
    const stop = followEvents(path, {
      onConnection() {},
      /** Ids count from 1, so a replay after a reconnection overwrites what it repeats. @param {ViewedEvent} event */
      onEvent(event, id) {
        events[id - 1] = event;
        setFeed({ path, events: [...events] });
        if (event.type === "done") stop();
      },
    });
    return stop;
  }, [path]);
  return feed.path === path ? feed.events : [];
}

/**
 * A design's runs of one kind, and the one that the address names: by default the newest, and with 0 none.
 * @template View
 * @param {Editor} editor
 * @param {"walk" | "acceptance"} kind
 */
export function useRuns({ session, path }, kind) {
  const asked = route.value.query.get("run");
  const [changes, setChanges] = useState(0);
  const reload = () => setChanges((count) => count + 1);
  /** @type {{ data?: { runs: RunHead[], gaps: Gap[] }, error?: string }} */
  const list = useResource(`/practices/${session.id}${path}/runs`, `${asked} ${changes}`);
  const heads = list.data?.runs.filter((run) => run.kind === kind) ?? [];
  const number = asked === null ? heads[0]?.number : Number(asked);
  const runPath = number ? `/practices/${session.id}/runs/${number}` : undefined;
  const events = useEvents(runPath);
  const ended = events.some(({ type }) => type === "done");
  /** @type {{ data?: View, error?: string }} */
  const run = useResource(runPath, `${ended} ${session.practice.value?.revealedCount}`);
  useEffect(() => {
    if (!ended) return;
    reload();
    // For the count of tokens.
    session.refresh();
  }, [ended, number]);
  return {
    heads,
    gaps: list.data?.gaps ?? [],
    loaded: Boolean(list.data),
    number,
    view: run.data,
    events,
    ended,
    error: run.error ?? list.error,
    reload,
  };
}

/**
 * A run is of a saved revision, so unsaved edits are saved first. Resolves to its number, if it started.
 * @param {Editor} editor @param {string} what @param {object} body @returns {Promise<number | undefined>}
 */
export async function startRun({ session, draft, path, settled }, what, body) {
  await settled();
  if (!(await session.mayProceed())) return undefined;
  await draft.save();
  return draft.inConflict.value ? undefined : (await session.call("POST", `${path}/${what}`, body)).number;
}

/** @param {Parameters<typeof startRun>} request */
export async function startAndShow(...request) {
  const run = await startRun(...request);
  if (run) showRun({ run });
}
