#!/usr/bin/env bash
# lint.sh [FOLDER...]: checks formatting, and runs clang-tidy and ShellCheck.
# lint.sh --with FLAGS FOLDER: runs clang-tidy on a binding, whose toolchain's headers the flags find.
# lint.sh --format: formats the C++ instead.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck source=scripts/packages.sh
source "$root/scripts/packages.sh"
cd "$root"

files() { git ls-files --cached --others --exclude-standard -- "$@"; }

# Most of clang-tidy's time goes on headers, so it reads each folder's sources as one unit. They are
# copied into one file, and not included by it, since some checks look only at the main file. Beside
# each unit is a list of where its lines came from.
write_units() {
  local source unit
  rm -f build/lint/*.cpp build/lint/*.lines
  files "$@" | grep '\.cpp$' | while read -r source; do
    unit=$(dirname "$source" | cut -d / -f 1,2)
    # A program of its own stays apart, and so does a file that sets a library's macros.
    if [[ $unit == fuzz ]] || grep -qE '^(int main\(|#define (HWY_TARGET_INCLUDE|TOML_IMPL))' "$source"; then
      unit=$source
    fi
    unit=build/lint/${unit//\//-}
    cat "$source" >>"$unit.cpp"
    grep -Hn '' "$source" | cut -d : -f 1,2 >>"$unit.lines"
  done
}

# tidy UNIT: reports each finding at its line in the original file.
tidy() {
  set -o pipefail
  local lines=${1%.cpp}.lines
  local flag arguments=("--extra-arg=-iquote$PWD/$(dirname "$(head -n 1 "$lines")")" "--extra-arg=-I$PWD/bindings")
  for flag in $flags; do arguments+=("--extra-arg=$flag"); done
  clang-tidy-19 --quiet "${arguments[@]}" "$1" 2>&1 |
    awk -F : 'NR == FNR { place[NR] = $0; next }
      $1 ~ /build\/lint\// { sub(/^[^:]*:[0-9]+/, place[$2]) }
      !/warnings? generated/' "$lines" -
}

need git clang-format-19
if [[ ${1:-} == --format ]]; then
  files '*.cpp' '*.hpp' | xargs clang-format-19 -i
  exit
fi

need clang-tidy-19 shellcheck
export flags=''
if [[ ${1:-} == --with ]]; then
  flags=$2
  write_units "$3"
else
  files "$@" | grep '\.[ch]pp$' | xargs clang-format-19 --dry-run --Werror
  files dev .ci/run '*.sh' | xargs shellcheck --external-sources
  write_units "$@" ':!bindings/js' ':!bindings/python'
fi
export -f tidy
# The largest units go first, so that no core is left to finish one alone.
# shellcheck disable=SC2011,SC2016  # The names are plain, and the inner shell expands $0.
ls -S build/lint/*.cpp | xargs -r -n 1 -P "$(getconf _NPROCESSORS_ONLN)" bash -c 'tidy "$0"'
echo "Lint passed."
