# What the scripts share. Source it.

has() { command -v "$1" >/dev/null; }

fail() {
  echo "$0: $*" >&2
  exit 1
}

step() {
  printf '\n== %s (at %d s)\n' "$*" "$SECONDS"
  "$@"
}
