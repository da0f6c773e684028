#!/usr/bin/env bash
# Checks formatting and runs clang-tidy and ShellCheck. With --format it formats the C++ instead.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck source=scripts/packages.sh
source "$root/scripts/packages.sh"
cd "$root"

files() { git ls-files -z --cached --others --exclude-standard -- "$@"; }

need git clang-format-19
if [[ ${1:-} == --format ]]; then
  files '*.cpp' '*.hpp' | xargs -0 clang-format-19 -i
  exit
fi

need clang-tidy-19 shellcheck
files '*.cpp' '*.hpp' | xargs -0 clang-format-19 --dry-run --Werror
files dev .ci/run '*.sh' | xargs -0 shellcheck --external-sources
files '*.cpp' | xargs -0 -n 1 -P "$(getconf _NPROCESSORS_ONLN)" \
  clang-tidy-19 -p build --quiet --extra-arg=-w 2> >(grep -v 'warnings\? generated' >&2)
echo "Lint passed."
