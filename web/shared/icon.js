import arrowRight from "lucide/dist/esm/icons/arrow-right.mjs";
import arrowUp from "lucide/dist/esm/icons/arrow-up.mjs";
import bookOpen from "lucide/dist/esm/icons/book-open.mjs";
import chartLine from "lucide/dist/esm/icons/chart-line.mjs";
import check from "lucide/dist/esm/icons/check.mjs";
import chevronRight from "lucide/dist/esm/icons/chevron-right.mjs";
import circleAlert from "lucide/dist/esm/icons/circle-exclamation-point.mjs";
import download from "lucide/dist/esm/icons/download.mjs";
import eye from "lucide/dist/esm/icons/eye.mjs";
import fileText from "lucide/dist/esm/icons/file-text.mjs";
import info from "lucide/dist/esm/icons/info.mjs";
import languages from "lucide/dist/esm/icons/languages.mjs";
import lightbulb from "lucide/dist/esm/icons/lightbulb.mjs";
import menu from "lucide/dist/esm/icons/menu.mjs";
import moon from "lucide/dist/esm/icons/moon.mjs";
import pencil from "lucide/dist/esm/icons/pencil.mjs";
import plus from "lucide/dist/esm/icons/plus.mjs";
import quote from "lucide/dist/esm/icons/quote.mjs";
import square from "lucide/dist/esm/icons/square.mjs";
import sun from "lucide/dist/esm/icons/sun.mjs";
import trash from "lucide/dist/esm/icons/trash.mjs";
import upload from "lucide/dist/esm/icons/upload.mjs";
import workflow from "lucide/dist/esm/icons/workflow.mjs";
import x from "lucide/dist/esm/icons/x.mjs";
import { h } from "preact";

const ICONS = {
  arrowRight,
  arrowUp,
  bookOpen,
  chartLine,
  check,
  chevronRight,
  circleAlert,
  download,
  eye,
  fileText,
  info,
  languages,
  lightbulb,
  menu,
  moon,
  pencil,
  plus,
  quote,
  square,
  sun,
  trash,
  upload,
  workflow,
  x,
};

/** One of the common icons by name, or one that a stage has imported for itself. @typedef {keyof typeof ICONS | typeof x} IconName */

/** @param {IconName} name */
export function icon(name) {
  const shapes = (typeof name === "string" ? ICONS[name] : name).map(([tag, attributes]) => h(tag, attributes));
  return h("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true }, shapes);
}
