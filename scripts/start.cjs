// CommonJS in plain syntax, so that a Node too old for the app can still say so.
const needed = require("../package.json").engines.node.replace(">=", "");

if (process.versions.node.localeCompare(needed, "en", { numeric: true }) < 0) {
  console.error(`Agent Lab needs Node.js ${needed} or newer, and this is ${process.versions.node}. Please update it.`);
  process.exit(1);
}
import("./launch.js");
