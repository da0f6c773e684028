# shellcheck shell=bash
# Installs tools that Debian lacks from conda-forge, each set in a folder of its own in the user's cache.

# shellcheck disable=SC2034  # The scripts that source this one use it.
tools=${XDG_CACHE_HOME:-$HOME/.cache}/tilesolve
how_to_get_micromamba="Put micromamba on the PATH, and this script installs the rest. It is a single file: see
    https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html"

# install_tools FOLDER PACKAGE...: fails if that takes micromamba, and there is none.
install_tools() {
  local folder=$1
  shift
  [[ $(cat "$folder/ready" 2>/dev/null) != "$*" ]] || return 0
  command -v micromamba >/dev/null || return 1
  echo "Installing from conda-forge into $folder: $*" >&2
  rm -rf "$folder"
  mkdir -p "$(dirname "$folder")"
  micromamba create --quiet --yes --prefix "$folder" --override-channels --channel conda-forge "$@" >&2 || exit
  echo "$*" >"$folder/ready"
}
