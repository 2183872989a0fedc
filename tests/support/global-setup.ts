export { ensureBundle as default } from "../../scripts/bundle.js";
