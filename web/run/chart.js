/** @import { Attachment } from "../types.js" */
import { Chart, registerables } from "chart.js";
import { html } from "htm/preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { isDark } from "../shell/theme.js";

Chart.register(...registerables);
Chart.defaults.font.family = getComputedStyle(document.body).fontFamily;

/** A canvas cannot read the page's colours for itself. @param {HTMLElement} element @param {string} name */
function colourOf(element, name) {
  element.style.color = `var(--${name})`;
  return getComputedStyle(element).color;
}

/** @param {{ chart: Extract<Attachment, { kind: "chart" }> }} props */
export function ChartView({ chart: { type, title, labels, values } }) {
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  useLayoutEffect(() => {
    const element = canvas.current;
    if (!element) return;
    const [accent, color, line, page] = ["accent", "muted", "line", "page"].map((name) => colourOf(element, name));
    const pie = type === "pie";
    const slices = labels.map((_, index) => `oklch(0.68 0.13 ${275 + (360 * index) / labels.length})`);
    const axis = { ticks: { color }, grid: { color: line } };
    const drawn = new Chart(element, {
      type,
      data: {
        labels,
        datasets: [
          {
            data: values,
            backgroundColor: pie ? slices : accent,
            borderColor: pie ? page : accent,
            maxBarThickness: 48,
          },
        ],
      },
      options: {
        animation: false,
        maintainAspectRatio: false,
        plugins: { legend: { display: pie, position: "right", labels: { color } } },
        scales: pie ? {} : { x: { ...axis, grid: { display: false } }, y: axis },
      },
    });
    return () => drawn.destroy();
  }, [JSON.stringify([type, labels, values]), isDark.value]);

  const points = labels.map((label, index) => `${label}: ${values[index]}`).join("; ");
  return html`<canvas ref=${canvas} role="img" aria-label="${title}. ${points}" />`;
}
