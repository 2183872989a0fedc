if (-not (Get-Command node -ErrorAction SilentlyContinue)) {
  [Console]::Error.WriteLine("Agent Lab needs Node.js 20.19 or newer. Install it from https://nodejs.org and run this again.")
  exit 1
}
& node (Join-Path $PSScriptRoot "scripts/start.cjs") @args
exit $LASTEXITCODE
