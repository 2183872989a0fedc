/** @import { Language } from "../types.js" */
import { batch, computed, signal } from "@preact/signals";
import { store, storedSignal } from "./storage.js";

const chosenLanguage = storedSignal(localStorage, "language", /** @type {Language | null} */ (null));

/** The browser's language, until the learner picks one. */
export const language = computed(() => chosenLanguage.value ?? (navigator.language.startsWith("zh") ? "zh" : "en"));

/** Only the language in use is fetched. @param {Language} code */
const fetchStrings = async (code) =>
  code === "zh" ? (await import("../strings/zh.js")).zh : (await import("../strings/en.js")).en;

const strings = signal(await fetchStrings(language.peek()));

/** The string table. A component that calls this redraws when the language changes. */
export const t = () => strings.value;

/** @param {Language} code */
export async function chooseLanguage(code) {
  // Kept at once, in case the page is left before the strings arrive.
  store(localStorage, "language", code);
  const fetched = await fetchStrings(code);
  batch(() => {
    strings.value = fetched;
    chosenLanguage.value = code;
  });
}

/** @param {Language} code */
export const languageTag = (code) => (code === "zh" ? "zh-CN" : "en");

const dayFormat = computed(
  () => new Intl.DateTimeFormat(languageTag(language.value), { month: "short", day: "numeric" }),
);

/** @param {string} time */
export const shortDate = (time) => dayFormat.value.format(new Date(time));
