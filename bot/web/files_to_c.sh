#!/bin/sh
# Prints the C that holds the given files, plain and gzipped: see files.h.
set -eu

array() {
    echo "static const unsigned char $1[] = {"
    od -An -v -tu1 | sed 's/[0-9][0-9]*/&,/g'
    echo '};'
}

echo '#include "bot/web/files.h"'
n=0
for file; do
    n=$((n + 1))
    array "plain$n" <"$file"
    gzip -9n <"$file" | array "gzipped$n"
done

echo 'const PageFile PAGE_FILES[] = {'
n=0
for file; do
    n=$((n + 1))
    printf '{"%s", "W/\\"%s\\"", {plain%d, sizeof plain%d}, {gzipped%d, sizeof gzipped%d}},\n' \
        "${file##*/}" "$(cksum <"$file" | tr ' ' -)" $n $n $n $n
done
echo '{0}};'
