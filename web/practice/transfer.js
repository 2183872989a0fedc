/** @import { RecentPractice } from "../types.js" */
import { html } from "htm/preact";
import { useRef } from "preact/hooks";
import { api } from "../shared/api.js";
import { iconButton } from "../shared/controls.js";
import { download } from "../shared/download.js";
import { t } from "../shared/language.js";
import { navigate, practiceUrl } from "../shared/router.js";

/** Just past the server's limit, so that a huge file is refused by name without being sent whole. */
const MOST_BYTES = 50_000_001;

/** @param {RecentPractice} practice */
export async function exportPractice({ id, title }) {
  download(await api("GET", `/practices/${id}/export`), `${title}.agent-lab.json`);
}

/** @param {{ run: (work: () => unknown) => Promise<unknown> }} props */
export function ImportButton({ run }) {
  const picker = useRef(/** @type {HTMLInputElement | null} */ (null));
  /** @param {{ currentTarget: HTMLInputElement }} event */
  async function onFile({ currentTarget: input }) {
    const file = input.files?.[0]?.slice(0, MOST_BYTES);
    if (file) await run(async () => navigate(practiceUrl((await api("POST", "/practices/import", file)).id)));
    input.value = "";
  }
  return html`${iconButton("upload", t().sidebar.importPractice, () => picker.current?.click())}
    <input type="file" name="practice" accept=".json,application/json" hidden ref=${picker} onChange=${onFile} />`;
}
