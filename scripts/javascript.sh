# shellcheck shell=bash
# Builds the npm package in bindings/js, which the playground uses too.

# shellcheck source=scripts/packages.sh
source "${root:?}/scripts/packages.sh"
# shellcheck source=scripts/conda.sh
source "$root/scripts/conda.sh"

has_own_toolchain() {
  [[ $(emcc -dumpversion 2>/dev/null) == 4.* ]] && command -v npm >/dev/null &&
    [[ $(node -p process.features.require_module) == true ]] # What Vite needs of Node.js.
}

need_toolchain() {
  # Emscripten's package brings binaryen 117, which is too old for it, so a newer one lives apart.
  local emscripten=$tools/emscripten-4.0.9 binaryen=$tools/binaryen-121
  if install_tools "$emscripten" emscripten=4.0.9 'nodejs>=24' && install_tools "$binaryen" binaryen=121; then
    export PATH=$emscripten/bin:$PATH EM_BINARYEN_ROOT=$binaryen
  elif ! has_own_toolchain; then
    cat >&2 <<EOF
WebAssembly is built with Emscripten 4 and Node.js. Do one of these, and run this again:
  - $how_to_get_micromamba
  - Put your own emcc 4 and Node.js 22.12 or later, with npm, on the PATH.
EOF
    exit 2
  fi
}

# Leaves the shell at the top of the checkout.
build_package() {
  need_build_packages
  need libxxhash-dev
  need_toolchain
  cd "$root" || exit
  grep -qs program.mjs build/wasm/build.ninja ||
    emcmake cmake --fresh -S . -B build/wasm -G Ninja -DCMAKE_COMPILE_WARNING_AS_ERROR="${TILESOLVE_WERROR:-OFF}" >&2
  cmake --build build/wasm --parallel "$(getconf _NPROCESSORS_ONLN)" >&2
  [[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci --no-audit --no-fund >&2
  npm run --silent build --workspace tilesolve >&2
}
