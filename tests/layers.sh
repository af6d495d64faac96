#!/bin/sh
# Checks that each layer keeps to its own job. The argument is the folder of the linted objects,
# which were compiled with -fno-pic so that constant tables of pointers do not look writable.
set -u
objects=$1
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

# The objects of the sources under these folders.
objects_of() {
    find "$@" -name '*.c' | sed "s|^|$objects/|; s|c\$|o|"
}

# The folder $1 includes, of the project's own headers, only its own and those that match $2.
may_use() {
    report "$1/ may use only $2" \
        "$(lines '^# *include "' "$1" | grep -vE "include \"($1|$2)/")"
}

# Reads pairs of modules, and prints the loops among them.
loops() {
    { sort -u | tsort >/dev/null; } 2>&1
}

include_pairs() {
    lines '^# *include "' core storage bot | sed -E 's/\.[ch]:[0-9]+:# *include "/ /; s/\.[a-z]+"$//'
}

# A module, and one whose function or table it uses.
use_pairs() {
    objects_of core storage bot | xargs nm -AgP | awk '
        { sub(/:$/, "", $1) }
        $3 == "U" { users[$2] = users[$2] " " $1; next }
        { home[$2] = $1 }
        END { for (name in home) for (i = split(users[name], user, " "); i; i--) print user[i], home[name] }'
}

standard='assert|ctype|errno|float|inttypes|limits|math|std(align|arg|bool|def|int|io|lib)|string'
report "core/ includes only itself and standard headers" \
    "$(lines '^# *include' core | grep -vE "include (\"core/|<($standard)\.h>)")"
report "core/ links against the C library alone" \
    "$({ objects_of core; echo -lm; } | xargs gcc -no-pie -nostartfiles -Wl,-e,0 -o /dev/null 2>&1)"
report "core/ has no input, output, clock or hidden randomness" \
    "$(objects_of core | xargs nm -Au | grep -E ' U _*(std(in|out|err)|v?f?printf|f?puts|putchar|fopen|getenv|system|time|clock|s?rand)(_chk)?$')"
report "core/ has no mutable globals" "$(objects_of core | xargs nm -A | grep -E ' [bBCdD] ')"

book='core|storage|bot/host|bot/book'
match="$book|bot/match"
words="$match|bot/text|bot/export|bot/grammar|bot/picture"
chat="$words|bot/chat"
report "the rules do not use the CPU player or the coach" "$(lines '"core/[a-z]+/' core/*.[ch] /dev/null)"
report "the CPU player does not use the coach" "$(lines '"core/coach/' core/cpu)"
may_use storage 'core'
may_use bot/text 'core'
may_use bot/grammar 'core|bot/text'
may_use bot/picture 'core'
may_use bot/host 'core|storage'
may_use bot/book "$book"
may_use bot/export "$book|bot/text"
may_use bot/match "$match"
may_use bot/chat "$chat"
may_use bot/chat/common "$words"
may_use bot/telegram "$chat"
may_use bot/terminal "$chat"
may_use bot/web "$chat"
report "a feature of the chat does not use what dispatches to it" \
    "$(lines '^# *include "bot/chat/[a-z_]+\.h"' bot/chat/*/)"
report "bot/ itself holds only main.c" "$(find bot -maxdepth 1 -type f ! -name main.c)"

report "bot/match/ and bot/book/ know no post" \
    "$(lines '\b(Post[A-Za-z]*|posts?_[a-z_]+)\b' bot/match bot/book)"
report "tiles leave bot/match/ only in a GameView" \
    "$(lines '[gG]ame(\.|->)round\b|StoredRound|rounds_(load|finished|replay)|wait\.armed' \
        bot/chat bot/text bot/picture bot/telegram bot/terminal bot/web)"
report "only the tables of games name a game" \
    "$(lines 'GAME_(PARTNERSHIP|DRAW|BLOCK|FIVES)' core storage bot |
        grep -vE '^core/(games\.[ch]|book\.c)|^core/rules\.c.*\{\.game = |\[(GAME|PRESET)_[A-Z_]+\] =')"
report "SQL stays in storage/" \
    "$(lines 'sqlite3|"(SELECT|INSERT|UPDATE|DELETE FROM|CREATE TABLE|PRAGMA|VACUUM) ' core bot)"
report "curl stays in bot/telegram/ and the loop" \
    "$(lines '<curl/|curl_[a-z_]+\(' storage bot | grep -vE '^bot/(telegram/|host/loop)')"
report "cJSON stays in the front ends, the command line and the export" \
    "$(lines 'cJSON[._ ]' storage bot | grep -vE '^bot/(telegram/|web/|cli/|export/|host/json)')"
report "libmicrohttpd stays in bot/web/http.c" "$(lines 'MHD_' storage bot | grep -v '^bot/web/http.c')"

# The weights are generated, and network.h and insight.h declare them.
report "each .c file implements its own header" \
    "$(find core storage bot -name '*.c' ! -name main.c ! -name '*weights.c' | while read -r file; do
        grep -qF "#include \"${file%.c}.h\"" "$file" || echo "$file"
    done)"
report "no modules include each other in a loop" "$(include_pairs | loops)"
report "no modules call each other in a loop" "$(use_pairs | loops)"
exit $status
