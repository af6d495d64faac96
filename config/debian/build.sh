#!/bin/sh
# Usage: build.sh VERSION WORK OUTPUT
# Turns the files installed under WORK/debian/dominobot into a package in the folder OUTPUT.
set -eu
umask 022
# The time makes each package newer than the one before, or apt would not install it.
version=$1+$(date -u -d "@${SOURCE_DATE_EPOCH:-$(date +%s)}" +%Y%m%d.%H%M%S)
here=$(realpath "$(dirname "$0")")
output=$(realpath "$3")
root=debian/dominobot
cd "$2"

strip --remove-section=.comment $root/usr/bin/dominobot
gzip -9n $root/usr/share/man/man1/dominobot.1

# postinst copies it to /etc once. As a conffile, each new comment in it would stop an upgrade to ask
# the host whether to throw their settings away.
install -Dm644 "$here/../dominobot.conf" $root/usr/share/dominobot/dominobot.conf
mkdir -p $root/etc/dominobot
install -Dm755 -t $root/DEBIAN "$here/postinst" "$here/prerm" "$here/postrm"
(cd $root && find usr -type f -exec md5sum {} + | sort -k2 >DEBIAN/md5sums)

cp "$here/control" debian/control
printf 'dominobot (%s) unstable; urgency=medium\n\n  * Version %s.\n\n -- %s  %s\n' \
    "$version" "$version" "$(sed -n 's/^Maintainer: //p' debian/control)" "$(date -R)" \
    >debian/changelog
dpkg-shlibdeps $root/usr/bin/dominobot
# dpkg-shlibdeps goes by functions, but what is new in libcurl is options, chosen when compiling.
curl=$(grep -o 'libcurl4[a-z0-9-]*' debian/substvars | head -n 1)
dpkg-gencontrol -P$root -Vcurl:Depends="$curl (>= $(pkg-config --modversion libcurl))"
chmod -R u=rwX,go=rX $root
dpkg-deb --root-owner-group --build $root "$output"
