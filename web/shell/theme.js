import { computed, effect, signal } from "@preact/signals";
import { storedSignal } from "../shared/storage.js";

const query = matchMedia("(prefers-color-scheme: dark)");
const systemIsDark = signal(query.matches);
query.addEventListener("change", () => {
  systemIsDark.value = query.matches;
});

const chosen = storedSignal(localStorage, "theme", "");

export const isDark = computed(() => (chosen.value ? chosen.value === "dark" : systemIsDark.value));

export function toggleTheme() {
  chosen.value = isDark.value ? "light" : "dark";
}

effect(() => {
  document.documentElement.style.colorScheme = chosen.value;
});
