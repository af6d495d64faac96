#!/bin/sh
# Usage: files_to_c.sh INDEX FILE...
# Prints the C that holds them, plain and gzipped: see files.h. In the index, VERSION becomes the
# folder that the files are served from.
set -eu
version=v$(cat "$@" | cksum | tr ' ' -)
array() {
    echo "static const unsigned char $1[] = {"
    od -An -v -tu1 | sed 's/[0-9][0-9]*/&,/g'
    echo '};'
}
contents() {
    if [ "$n" = 1 ]; then sed "s/VERSION/$version/" "$file"; else cat "$file"; fi
}
echo '#include "bot/web/files.h"'
echo "const char PAGE_VERSION[] = \"$version\";"
n=0
for file; do
    n=$((n + 1))
    contents | array "plain$n"
    contents | gzip -9n | array "gzipped$n"
done
echo 'const PageFile PAGE_FILES[] = {'
n=0
for file; do
    n=$((n + 1))
    printf '{"%s", {plain%d, sizeof plain%d}, {gzipped%d, sizeof gzipped%d}},\n' \
        "${file##*/}" $n $n $n $n
done
echo '{0}};'
