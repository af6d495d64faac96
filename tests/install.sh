#!/bin/sh
# Installs into a scratch folder, tries what was installed, and uninstalls it.
set -eu
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
prefix="/opt/family games"
installed=$scratch$prefix

fail() {
    echo "make install: $1" >&2
    exit 1
}

make -s install DESTDIR="$scratch" PREFIX="$prefix"
for unit in dominobot dominobot-backup; do
    grep -q "^ExecStart=\"$prefix/bin/dominobot\" " "$installed/lib/systemd/system/$unit.service" ||
        fail "$unit.service does not start the installed program"
done

settings=$(cd / && "$installed/bin/dominobot" check --settings --db none \
    --config "$installed/share/doc/dominobot/dominobot.conf")
commands=$("$installed/bin/dominobot" --help | sed -n 's/^  \([a-z]*\) .*/\1/p')
for word in $(echo "$settings" | cut -d' ' -f1) $commands; do
    grep -Eq "^\.It (Ic|Cm) (.* )?$word( |\$)" "$installed/share/man/man1/dominobot.1" ||
        fail "the man page lacks $word"
done

for page in README.md docs/*.md; do
    grep -o '](\([^):#]*\)[)#]' "$page" | sed 's/^](//; s/.$//' | while read -r link; do
        [ -e "$installed/share/doc/dominobot/$(dirname "$page")/$link" ] ||
            fail "$page links to $link, which is not installed"
    done
done

[ -s "$installed/share/bash-completion/completions/dominobot" ] || fail "there is no completion"

make -s uninstall DESTDIR="$scratch" PREFIX="$prefix"
[ -z "$(find "$scratch" -type f)" ] || fail "uninstall left files behind"
echo "make install and make uninstall work."
