#!/usr/bin/env bash
# test-package.sh installed: installs the .deb, uses it from outside the checkout as a newcomer would, and
# removes it again.
# test-package.sh fetched: builds the same outside project with FetchContent, from the last commit. That build is
# by Clang with libc++, and takes in the program, so it also shows that the code is portable.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck source=scripts/packages.sh
source "$root/scripts/packages.sh"

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cp -r "$root/examples" "$work"
cd "$work"

expect() {
  [[ $2 == "$3" ]] || { echo "FAILED: $1 gave '$2', not '$3'" >&2 && exit 1; }
  echo "ok: $1"
}

# embed FOLDER CMAKE_OPTION...
embed() {
  cmake -S examples/embed -B "$1" -G Ninja "${@:2}" >/dev/null
  cmake --build "$1" --parallel "$(getconf _NPROCESSORS_ONLN)" >"$1.log" || { cat "$1.log" && exit 1; }
  expect "a project built by $1" "$("$1/embed")" "solved: LRRR"
}

if [[ $1 == fetched ]]; then
  need_build_packages
  need git clang-19 libc++-19-dev libc++abi-19-dev
  embed FetchContent -DTILESOLVE_GIT_URL="file://$root" -DTILESOLVE_GIT_TAG="$(git -C "$root" rev-parse HEAD)" \
    -DCMAKE_CXX_COMPILER=clang++-19 -DCMAKE_CXX_FLAGS=-stdlib=libc++ -DTILESOLVE_PROGRAM=ON
  FetchContent/_deps/tilesolve-build/tilesolve check examples/mechanics.toml examples/tiled/pond.tmx >/dev/null
  echo "ok: the program built with libc++"
  exit
fi

need dpkg-dev file
if is_installed tilesolve; then
  echo "This test installs and removes the tilesolve package: remove your own copy first." >&2
  exit 2
fi
trap 'rm -rf "$work"; ! is_installed tilesolve || as_root dpkg --purge tilesolve >/dev/null' EXIT

cmake --install "$root/build" --prefix "$work/prefix" >/dev/null
expect "the man page" "$(zgrep -c '^\.SS .*solve FILE' prefix/share/man/man1/tilesolve.1.gz)" 1
expect "the completion" "$(bash -c 'source prefix/share/bash-completion/completions/tilesolve; complete -p tilesolve')" \
  "complete -o default -F _tilesolve tilesolve"
expect "the public headers' outside includes" "$(grep -rhE '#include <.*[./]' prefix/include || true)" ""

cpack --config "$root/build/CPackConfig.cmake" -B "$work/deb" >/dev/null
as_root dpkg --install deb/tilesolve_*.deb >/dev/null
expect "--version" "$(/usr/bin/tilesolve --version)" "tilesolve $(dpkg-query -W -f '${Version}' tilesolve)"
expect "judge curling" "$(/usr/bin/tilesolve judge curling <examples/curling.in | xargs)" "4 -1"
expect "judge forest" "$(/usr/bin/tilesolve judge forest <examples/forest.in | xargs)" "Yes No"
expect "the library's contest code" "$(nm -C prefix/lib*/libtilesolve.a | grep -c 'tilesolve::contest' || true)" 0
expect "the program's shared libraries" "$(ldd /usr/bin/tilesolve | awk '/=>/ { print $1 }' | sort | xargs)" \
  "libc.so.6 libm.so.6"
expect "the package's need of glibc" "$(dpkg-query -W -f '${Depends}' tilesolve | grep -c 'libc6 (>=')" 1
for copy in prefix /usr; do
  "$root/scripts/test-licences.sh" "$copy/share/doc/tilesolve/copyright" "$root/build" '^src/' \
    "GCC RUNTIME LIBRARY EXCEPTION"
done
embed find_package

# A system that lacks a text still builds, but makes no package.
mkdir texts
: >texts/fmt.txt
TILESOLVE_LICENCES=$work/texts cmake -S "$root" -B lacking -G Ninja >/dev/null
expect "a package that would lack a licence" \
  "$(cpack --config lacking/CPackConfig.cmake -B lacking/deb 2>&1 | grep -c 'No licence text was found for fmt')" 1
