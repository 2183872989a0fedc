/** @import { RecentPractice } from "../types.js" */
import { signal } from "@preact/signals";
import { api } from "../shared/api.js";

const PAGE = 20;
let limit = PAGE;

export const recent = signal(/** @type {{ practices: RecentPractice[], more: boolean } | null} */ (null));

/** If the app cannot be reached, the list stays as it is; the open view reports the fault. */
export async function loadRecent() {
  const practices = await api("GET", `/practices?limit=${limit + 1}`).catch(() => null);
  if (practices) recent.value = { practices: practices.slice(0, limit), more: practices.length > limit };
}

export function loadMore() {
  limit += PAGE;
  return loadRecent();
}
