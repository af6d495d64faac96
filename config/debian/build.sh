#!/bin/sh
# Usage: build.sh VERSION WORK OUTPUT
# Turns the files installed under WORK/debian/dominobot into a package in the folder OUTPUT.
set -eu
umask 022
version=$1
here=$(realpath "$(dirname "$0")")
output=$(realpath "$3")
root=debian/dominobot
cd "$2"

strip --remove-section=.comment $root/usr/bin/dominobot
gzip -9n $root/usr/share/man/man1/dominobot.1

# As a conffile, the host's edits survive an upgrade.
install -Dm644 "$here/../dominobot.conf" $root/etc/dominobot/dominobot.conf
install -Dm755 -t $root/DEBIAN "$here/postinst" "$here/prerm" "$here/postrm"
echo /etc/dominobot/dominobot.conf >$root/DEBIAN/conffiles
(cd $root && find usr -type f -exec md5sum {} + | sort -k2 >DEBIAN/md5sums)

cp "$here/control" debian/control
printf 'dominobot (%s) unstable; urgency=medium\n\n  * Version %s.\n\n -- %s  %s\n' \
    "$version" "$version" "$(sed -n 's/^Maintainer: //p' debian/control)" "$(date -R)" \
    >debian/changelog
dpkg-shlibdeps $root/usr/bin/dominobot
dpkg-gencontrol -P$root
chmod -R u=rwX,go=rX $root
dpkg-deb --root-owner-group --build $root "$output"
