import { computed, signal } from "@preact/signals";

const address = signal(location.href);

export const route = computed(() => {
  const { pathname, searchParams } = new URL(address.value);
  const [, area, practiceId, view = area === "design" ? area : "interview", version] = pathname.split("/");
  return { practiceId, view, version: Number(version) || undefined, query: searchParams };
});

/** @param {string} practiceId @param {...(string | number)} rest */
export const practiceUrl = (practiceId, ...rest) => ["/practices", practiceId, ...rest].join("/");

/** @param {string} url @param {{ replace?: boolean }} [options] */
export function navigate(url, { replace = false } = {}) {
  history[replace ? "replaceState" : "pushState"](null, "", url);
  address.value = location.href;
}

addEventListener("popstate", () => {
  address.value = location.href;
});

addEventListener("click", (event) => {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  const modified = event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
  if (!link || modified || link.hasAttribute("download")) return;
  // The attribute, because a link inside an SVG has no `origin`.
  const { href, origin } = new URL(link.getAttribute("href") ?? "", location.href);
  if (origin !== location.origin) return;
  event.preventDefault();
  navigate(href, { replace: href === location.href });
});
