#!/bin/sh
# Checks that each layer keeps to its own job. The arguments are the objects of core/, compiled
# with -fno-pic so that constant tables of pointers do not look writable.
set -u
status=0

# Prints the rule $1 and the lines $2 that break it, if there are any.
report() {
    [ -z "$2" ] || { printf '%s:\n%s\n' "$1" "$2" >&2; status=1; }
}

# The lines that match the pattern $1 in the C files under the folders that follow.
lines() {
    pattern=$1
    shift
    grep -rnE --include='*.[ch]' "$pattern" "$@" 2>&1
}

standard='assert|ctype|errno|float|inttypes|limits|math|std(align|arg|bool|def|int|io|lib)|string'
report "core/ includes only itself and standard headers" \
    "$(lines '^# *include' core | grep -vE "include (\"core/|<($standard)\.h>)")"
report "core/ links against the C library alone" \
    "$(gcc -no-pie -nostartfiles -Wl,-e,0 "$@" -lm -o /dev/null 2>&1)"
report "core/ has no input, output, clock or hidden randomness" \
    "$(nm -Au "$@" | grep -E ' U _*(std(in|out|err)|v?f?printf|f?puts|putchar|fopen|getenv|system|time|clock|s?rand)(_chk)?$')"
report "core/ has no mutable globals" "$(nm -A "$@" | grep -E ' [bBCdD] ')"

report "storage/ does not depend on bot/" "$(lines '^# *include "bot/' storage)"
report "SQL stays in storage/" \
    "$(lines 'sqlite3|"(SELECT|INSERT|UPDATE|DELETE FROM|CREATE TABLE|PRAGMA|VACUUM) ' core bot)"
report "curl stays in bot/telegram/" \
    "$(lines '<curl/|curl_[a-z_]+\(' storage bot | grep -v '^bot/telegram/')"
report "cJSON stays in bot/telegram/ and the export" \
    "$(lines 'cJSON[._ ]' storage bot | grep -vE '^bot/(telegram/|export)')"
report "the conversation does not depend on a front end" \
    "$(lines '^# *include "bot/(telegram|terminal)/' bot/chat bot/text)"
exit $status
