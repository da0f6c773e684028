#!/usr/bin/env bash
# Builds the wheel into build/dist/. With "test" or "bench" it then installs it outside the checkout,
# and does that there. "fetched" installs the last commit with pip alone.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck source=scripts/packages.sh
source "$root/scripts/packages.sh"
# shellcheck source=scripts/conda.sh
source "$root/scripts/conda.sh"

need_tools() {
  # The wheel is for the user's Python. One that is built by 3.12 serves every later version too.
  local version
  version=$(python3 -V 2>/dev/null | grep -oE '\b3\.1[01]\b' || echo 3.12)
  environment=$tools/python-$version
  if ! install_tools "$environment" "python=$version" pip nanobind=2.12 scikit-build-core auditwheel patchelf \
    gxx_linux-64=12 sysroot_linux-64=2.28 zlib zstd mypy numpy pytest ruff gymnasium distributed; then
    echo "The wheel is built with tools from conda-forge. $how_to_get_micromamba" >&2
    echo "Or install the package with pip alone: pip install $root" >&2
    exit 2
  fi
  python=$environment/bin/python
}

pip() { "$python" -m pip --disable-pip-version-check --quiet "$@"; }

build() {
  need_build_packages
  need_tools
  local folder=$root/build/python
  rm -f "$folder"/*.whl "$root"/build/dist/*.whl
  # This compiler links to an old glibc. It is a cross-compiler, so that it sees no header of the system's own.
  # It takes copies whose length is known only at run time to be out of bounds. The other builds keep that warning.
  CXX=$environment/bin/$(uname -m)-conda-linux-gnu-g++ \
    pip wheel "$root" --no-build-isolation --no-deps --wheel-dir "$folder" -C "build-dir=$folder/{wheel_tag}" \
    -C cmake.define.CMAKE_SYSTEM_NAME=Linux -C "cmake.define.ZLIB_ROOT=$environment" -C "cmake.define.zstd_ROOT=$environment" \
    -C "cmake.define.hwy_DIR=/usr/lib/$(uname -m)-linux-gnu/cmake/hwy" -C cmake.define.TILESOLVE_REQUIRE_LICENCES=ON \
    -C "cmake.define.CMAKE_CXX_FLAGS=-Wno-array-bounds -Wno-stringop-overflow -Wno-stringop-overread" \
    -C "cmake.define.CMAKE_COMPILE_WARNING_AS_ERROR=${TILESOLVE_WERROR:-OFF}"
  # This copies in the libraries that not every Linux has, and fails if the wheel needs a newer glibc.
  PATH=$environment/bin:$PATH "$python" -m auditwheel repair "$folder"/*.whl --wheel-dir "$root/build/dist" \
    --plat "manylinux_2_28_$(uname -m)" \
    2>"$folder/auditwheel.log" || { cat "$folder/auditwheel.log" >&2 && exit 1; }
  ls "$root"/build/dist/*.whl
}

go_outside() {
  work=$(mktemp -d)
  trap 'rm -rf "$work"' EXIT
  cd "$work"
}

install_outside() {
  go_outside
  pip install --root-user-action ignore --no-index --target wheel "$root"/build/dist/*.whl
  export PYTHONPATH=$work/wheel PYTHONDONTWRITEBYTECODE=1
}

run_tests() {
  (cd "$root" && scripts/lint.sh --with "$("$python" -c 'import nanobind, sysconfig
print("-isystem" + nanobind.include_dir(), "-isystem" + sysconfig.get_path("include"))')" bindings/python)
  "$environment/bin/ruff" check "$root"
  "$environment/bin/ruff" format --check --quiet "$root"/{bindings,bench,examples}
  # The stubs of the compiled module exist only in the wheel, so that copy of the source is checked.
  (cd wheel && PYTHONPATH='' "$python" -m mypy --config-file "$root/pyproject.toml" tilesolve "$root"/{bench/bindings,examples/puzzles,examples/agents}/*.py)
  TILESOLVE_SOURCE=$root "$python" -m pytest -q -p no:cacheprovider --import-mode importlib "$root/bindings/python/tests"
  "$root/scripts/test-licences.sh" wheel/tilesolve-*.dist-info/licenses/licences.txt "$root/build" \
    'tilesolve_(search|game|design|support|formats|report|tiled)' "Wenzel Jakob" "Thibaut Goetghebuer-Planchon" "GCC RUNTIME LIBRARY EXCEPTION"
  # NumPy is optional, so this runs without the folder that has it.
  solves_alone wheel
}

test_fetched() {
  need_build_packages
  need git
  need_tools
  go_outside
  # This build is not optimised, to be quick.
  pip install --root-user-action ignore --no-build-isolation --no-index --target git -C cmake.build-type=None \
    "git+file://$root@$(git -C "$root" rev-parse HEAD)"
  solves_alone git
  echo "ok: installed from a git URL"
}

solves_alone() {
  PYTHONPATH=$1 "$python" -S -c 'import tilesolve
assert tilesolve.solve(tilesolve.from_rows([[1, 0, 2, 1, 1, 3]], "curling")).moves == 4'
}

case ${1:-} in
  build) build ;;
  test) build; install_outside; run_tests ;;
  fetched) test_fetched ;;
  bench) build; install_outside; "$python" "$root/bench/bindings/timed.py" "${@:2}"; "$python" "$root/bench/bindings/puzzle.py" ;;
  *) echo "usage: scripts/python.sh build|test|fetched|bench" >&2; exit 2 ;;
esac
