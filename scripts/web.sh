#!/usr/bin/env bash
# Builds the playground into build/web/. With "serve" or "test" it then does that.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck source=scripts/javascript.sh
source "$root/scripts/javascript.sh"

build() {
  build_package
  cd web
  npm run --silent build
}

# find_browser DEBIAN_NAME UBUNTU_NAME [OTHER_NAME...]: prints its path, and installs it if need be.
find_browser() {
  if [[ -z $(command -v "$@") ]]; then
    if grep -qs '^ID=ubuntu' /etc/os-release; then need "$2"; else need "$1"; fi
  fi
  command -v "$@" | sed -n 1p
}

case ${1:-} in
  build) build ;;
  serve) build; exec npm run --silent serve ;;
  test)
    CHROMIUM=${CHROMIUM:-$(find_browser chromium chromium-browser google-chrome)}
    FIREFOX=${FIREFOX:-$(find_browser firefox-esr firefox)}
    export CHROMIUM FIREFOX
    build
    "$root/scripts/test-licences.sh" "$root/build/web/licences.txt" "$root/build/wasm" . \
      "Emscripten authors" "= pako =" "= @codemirror/view =" "= style-mod =" "Marijn Haverbeke"
    grep -q 'href="./licences.txt"' "$root/build/web/index.html" || { echo "FAILED: no link to the licences" >&2 && exit 1; }
    npm run --silent check
    npm run --silent test
    ;;
  *) echo "usage: scripts/web.sh build|serve|test" >&2; exit 2 ;;
esac
