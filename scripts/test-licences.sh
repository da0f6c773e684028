#!/usr/bin/env bash
# test-licences.sh FILE BUILD OBJECTS PHRASE...: checks a shipped file of licences. It must have a text from
# each Debian package whose headers went into the objects of that build that match OBJECTS, and each phrase.
set -euo pipefail
file=$(realpath "$1")
fail() { echo "FAILED: $file $1" >&2 && exit 1; }

cd "$2"
# The system's own C library and Python are not shipped, and GCC has one file for all its parts.
packages=$(ninja -t deps | awk -v objects="$3" '/^[^ ]/ { wanted = $1 ~ objects } /^ / && wanted { print $1 }' |
  sort -u | xargs realpath -m | grep '^/usr/' | xargs dpkg-query --search | cut -d : -f 1 | sort -u |
  grep -vE '^(libc6-dev|linux-libc-dev|libgcc-.*)$')
for package in $packages; do
  grep -qF ", from $package ========" "$file" || fail "lacks $package: add it to cmake/licences.cmake"
done
for phrase in "Boost Software License - Version 1.0" "TERMS AND CONDITIONS FOR USE, REPRODUCTION" "${@:4}"; do
  grep -qF "$phrase" "$file" || fail "lacks '$phrase'"
done
echo "ok: the licences of $(wc -w <<<"$packages") Debian packages, and of $(grep -c '^======== .* ========$' "$file") parts in all"
