#!/bin/sh
if ! command -v node >/dev/null 2>&1; then
  echo "Agent Lab needs Node.js 20.19 or newer. Install it from https://nodejs.org and run this again." >&2
  exit 1
fi
exec node "$(dirname "$0")/scripts/start.cjs" "$@"
