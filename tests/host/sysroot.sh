#!/bin/sh
# Usage: sysroot.sh ARCHITECTURE FOLDER
# Unpacks Debian's libraries for another architecture into FOLDER. This system's are left alone.
set -eu
# shellcheck disable=SC1091
suite=$(. /etc/os-release && echo "$VERSION_CODENAME")
libraries=libc6-dev,libcurl4-openssl-dev,libcjson-dev,libsqlite3-dev,libglib2.0-dev,libinih-dev
libraries=$libraries,libsystemd-dev,libpango1.0-dev,libcsv-dev,libuchardet-dev
libraries=$libraries,libmicrohttpd-dev,libcmocka-dev,libfribidi-dev

rm -rf --one-file-system "$2" "$2.new"
mkdir -p "$(dirname "$2")"
mmdebstrap --quiet --variant=extract --architectures="$1" --include="$libraries" "$suite" "$2.new"
# A link to an absolute path would lead out of the folder.
find "$2.new" -type l -lname '/*' -exec sh -c \
    'for link; do ln -sfnr "$0$(readlink "$link")" "$link"; done' "$2.new" {} +
mv "$2.new" "$2"
