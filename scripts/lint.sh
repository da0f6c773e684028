#!/usr/bin/env bash
# lint.sh [FOLDER...]: checks formatting, and runs clang-tidy and ShellCheck.
# lint.sh --with FLAGS FOLDER: runs clang-tidy on a binding, whose toolchain's headers the flags find.
# lint.sh --format: formats the C++ instead.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck source=scripts/packages.sh
source "$root/scripts/packages.sh"
# shellcheck source=scripts/conda.sh
source "$root/scripts/conda.sh"
cd "$root"

files() { git ls-files --cached --others --exclude-standard -- "$@"; }

# Most of clang-tidy's time goes on headers, so it reads each folder's sources as one unit. They are
# copied into one file, and not included by it, since some checks look only at the main file. Beside
# each unit is a list of where its lines came from.
write_units() {
  local source unit
  rm -rf "$units"
  mkdir -p "$units"
  files "$@" | grep '\.cpp$' | while read -r source; do
    unit=$(dirname "$source" | cut -d / -f 1,2)
    # A program of its own stays apart, and so does a file that sets a library's macros.
    if [[ $unit == fuzz ]] || grep -qE '^(int main\(|#define (HWY_TARGET_INCLUDE|TOML_IMPL))' "$source"; then
      unit=$source
    fi
    unit=$units/${unit//\//-}
    cat "$source" >>"$unit.cpp"
    grep -Hn '' "$source" | cut -d : -f 1,2 >>"$unit.lines"
  done
}

# fingerprint UNIT FLAG...: a hash of all that decides the unit's findings, the same in any checkout.
fingerprint() {
  local common
  mapfile -t common <build/lint/compile_flags.txt
  { clang-tidy-19 --version && cat .clang-tidy scripts/lint.sh && echo "${common[@]}" "$@" &&
    clang++-19 "${common[@]}" "${@:2}" -E -frewrite-includes "$1" 2>/dev/null; } |
    sed "s|$PWD||g" | sha256sum | cut -d ' ' -f 1
}

# tidy UNIT: reports each finding at its line in the original file. A unit that has passed is not read again.
tidy() {
  set -o pipefail
  local lines=${1%.cpp}.lines key
  local flag arguments=("-iquote$PWD/$(dirname "$(head -n 1 "$lines")")" "-I$PWD/bindings")
  # A third of the time would go on the libraries' templates that the unit never uses.
  arguments+=(-fdelayed-template-parsing)
  for flag in $flags; do arguments+=("$flag"); done
  key=$(fingerprint "$1" "${arguments[@]}") || key=''
  [[ ! -f $passed/$key ]] || return 0
  clang-tidy-19 --quiet "${arguments[@]/#/--extra-arg=}" "$1" 2>&1 |
    awk -F : 'NR == FNR { place[NR] = $0; next }
      $1 ~ /build\/lint\// { sub(/^[^:]*:[0-9]+/, place[$2]) }
      !/warnings? generated/' "$lines" - || return 1
  # A header may have been edited meanwhile.
  [[ $(fingerprint "$1" "${arguments[@]}") != "$key" ]] || touch "$passed/$key"
}

need git clang-format-19
if [[ ${1:-} == --format ]]; then
  files '*.cpp' '*.hpp' | xargs clang-format-19 -i
  exit
fi

need clang-19 clang-tidy-19 shellcheck
export flags='' passed=$tools/lint-passed
mkdir -p "$passed"
units=build/lint/native
if [[ ${1:-} == --with ]]; then
  flags=$2 units=build/lint/$(basename "$3")
  write_units "$3"
else
  files "$@" | grep '\.[ch]pp$' | xargs clang-format-19 --dry-run --Werror
  files dev .ci/run '*.sh' | xargs shellcheck --external-sources
  write_units "$@" ':!bindings/js' ':!bindings/python'
fi
export -f fingerprint tidy
# The largest units go first, so that no core is left to finish one alone.
# shellcheck disable=SC2011,SC2016  # The names are plain, and the inner shell expands $0.
ls -S "$units"/*.cpp | xargs -r -n 1 -P "$(getconf _NPROCESSORS_ONLN)" bash -c 'tidy "$0"'
echo "Lint passed."
