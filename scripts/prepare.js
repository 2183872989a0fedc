import { ensureBundle } from "./bundle.js";

// npm runs this before it packs the app or installs it from a git URL.
await ensureBundle();
