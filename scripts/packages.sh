# shellcheck shell=bash
# Installs Debian packages that are missing. Other systems are told what to install.

is_installed() { [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$1" 2>/dev/null) == installed* ]]; }

# For apt-get and dpkg, which refuse to run side by side: stages of CI take turns by the lock.
as_root() {
  ((EUID == 0)) || set -- sudo "$@"
  flock "${BASH_SOURCE[0]}" "$@"
}

need() {
  if ! command -v apt-get >/dev/null; then
    [[ -f ${root:?}/build/build.ninja ]] ||
      echo "This is not Debian or Ubuntu. If the build fails, install your system's form of: $*" >&2
    return 0
  fi
  local package missing=()
  for package in "$@"; do
    is_installed "$package" || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0

  echo "Installing with apt-get$( ((EUID == 0)) || echo ', through sudo'): ${missing[*]}" >&2
  as_root apt-get update -qq </dev/null >&2
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" </dev/null >&2
}

need_build_packages() {
  # Debian 12 calls its Boost 1.81 by name, as its plain libboost-dev is too old.
  local boost=libboost-dev
  ! grep -qs '^VERSION_CODENAME=bookworm' /etc/os-release || boost=libboost1.81-dev
  need g++ ccache cmake ninja-build "$boost" libcli11-dev libfmt-dev libhwy-dev libtomlplusplus-dev \
    librapidxml-dev libutfcpp-dev libzstd-dev nlohmann-json3-dev zlib1g-dev
}

need_test_packages() { need libgtest-dev libgmock-dev libpugixml-dev tiled; }
