/** @import { Language } from "../types.js" */
import { computed } from "@preact/signals";
import { en } from "../strings/en.js";
import { zh } from "../strings/zh.js";
import { storedSignal } from "./storage.js";

export const chosenLanguage = storedSignal(localStorage, "language", /** @type {Language | null} */ (null));

/** The browser's language, until the learner picks one. */
export const language = computed(() => chosenLanguage.value ?? (navigator.language.startsWith("zh") ? "zh" : "en"));

/** The string table. A component that calls this redraws when the language changes. */
export const t = () => ({ en, zh })[language.value];

/** @param {Language} code */
export const languageTag = (code) => (code === "zh" ? "zh-CN" : "en");

const dayFormat = computed(
  () => new Intl.DateTimeFormat(languageTag(language.value), { month: "short", day: "numeric" }),
);

/** @param {string} time */
export const shortDate = (time) => dayFormat.value.format(new Date(time));
