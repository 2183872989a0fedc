import copy from "lucide/dist/esm/icons/copy.mjs";
import keyboard from "lucide/dist/esm/icons/keyboard.mjs";
import layout from "lucide/dist/esm/icons/network.mjs";
import redo from "lucide/dist/esm/icons/redo-2.mjs";
import history from "lucide/dist/esm/icons/rotate-ccw-clock.mjs";
import fit from "lucide/dist/esm/icons/scan.mjs";
import undo from "lucide/dist/esm/icons/undo-2.mjs";
import zoomIn from "lucide/dist/esm/icons/zoom-in.mjs";
import zoomOut from "lucide/dist/esm/icons/zoom-out.mjs";

/** Icons that only this stage loads. */
export const shapes = { copy, fit, history, keyboard, layout, redo, undo, zoomIn, zoomOut };
