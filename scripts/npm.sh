#!/usr/bin/env bash
# Builds the npm package into build/dist/. With "test" or "bench" it then installs it outside the
# checkout, and does that there.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck source=scripts/javascript.sh
source "$root/scripts/javascript.sh"

pack() {
  build_package
  mkdir -p "$root/build/dist"
  rm -f "$root"/build/dist/*.tgz
  npm pack --silent --workspace tilesolve --pack-destination build/dist >/dev/null
  ls "$root"/build/dist/*.tgz
}

install_outside() {
  work=$(mktemp -d)
  trap 'rm -rf "$work"' EXIT
  cd "$work"
  echo '{"type": "module"}' >package.json
  npm install --silent --offline "$root"/build/dist/*.tgz
}

case ${1:-} in
  build) pack ;;
  test)
    pack
    npm run --silent check --workspace tilesolve
    sysroot=$(em-config CACHE)/sysroot
    scripts/lint.sh --with "--target=wasm32-emscripten --sysroot=$sysroot -isystem$sysroot/include/compat -msimd128 \
      -isystem$root/build/wasm/headers/outside -I$root/bindings/js/wasm" bindings/js
    install_outside
    "$root/scripts/test-licences.sh" node_modules/tilesolve/dist/licences.txt "$root/build/wasm" . \
      "Emscripten authors" "Rich Felker" "LLVM Exceptions" "= pako =" "= fzstd =" "= picomatch ="
    cp -r "$root/bindings/js/tests" .
    TILESOLVE_SOURCE=$root node --test --test-concurrency 2 tests/*.test.js
    ;;
  bench) pack; install_outside; cp "$root"/bench/bindings/*.js .; node timed.js "${@:2}"; node puzzle.js ;;
  *) echo "usage: scripts/npm.sh build|test|bench" >&2; exit 2 ;;
esac
