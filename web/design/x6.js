import "@antv/x6";
import { flowPath } from "./edge-paths.js";

// X6's ES modules do not load without a bundler. Its single file does, and leaves a global.
export const X6 = /** @type {typeof import("@antv/x6")} */ (Reflect.get(globalThis, "X6"));

// The built-in anchors measure the DOM; these ask the model.
X6.Graph.registerAnchor("out", (view) => view.cell.getBBox().getBottomCenter());
X6.Graph.registerAnchor("in", (view) => view.cell.getBBox().getTopCenter().translate(0, -5));
X6.Graph.registerConnector("flow", (from, to, _route, args) => flowPath(from, to, Reflect.get(args, "detour")));
