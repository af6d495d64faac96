#!/bin/sh
# Usage: image.sh FOLDER
# Makes a small machine in FOLDER: `disk`, `kernel` and `initrd`. It runs the same Debian as this
# one, so that the package built here fits it, and has the libraries that the package needs.
set -eu
folder=$1
root=$folder/root
# shellcheck disable=SC1091
suite=$(. /etc/os-release && echo "$VERSION_CODENAME")
[ "$(id -u)" = 0 ] || { echo "debootstrap needs root: use sudo make test-host" >&2; exit 1; }

# Named by pattern, since the names differ from one Debian to the next.
libraries=$(dpkg-query -Wf '${db:Status-Status} ${Package}\n' libcurl4 libcurl4t64 libcjson1 \
    'libglib2.0-0*' libinih1 libcairo2 libsqlite3-0 'libmicrohttpd12*' \
    libpangocairo-1.0-0 libcsv3 libuchardet0 2>/dev/null |
    sed -n 's/^installed //p')

rm -rf --one-file-system "$folder"
mkdir -p "$folder"
# Its mounts end with it, even if it is interrupted.
unshare --mount debootstrap --variant=minbase "$suite" "$root" >"$folder/log"
# shellcheck disable=SC2086 # the list is meant to be split into words
DEBIAN_FRONTEND=noninteractive chroot "$root" apt-get install -qy --no-install-recommends \
    -o Dpkg::Options::=--force-unsafe-io -o Dpkg::Use-Pty=0 \
    linux-image-cloud-amd64 systemd-sysv dbus sudo python3 ca-certificates tzdata $libraries \
    >>"$folder/log" 2>&1

chroot "$root" useradd --create-home nephew
echo 'nephew ALL=(ALL) NOPASSWD: ALL' >"$root/etc/sudoers.d/nephew"
echo box >"$root/etc/hostname"
echo '127.0.0.1 localhost box' >"$root/etc/hosts"
: >"$root/etc/apt/sources.list"
rm -f "$root/etc/resolv.conf" "$root"/var/cache/apt/archives/*.deb "$root"/var/lib/apt/lists/*_*

# The tests come on a second disk, so that this one is made only once.
cat >"$root/etc/systemd/system/agent.service" <<'END'
[Unit]
Description=The stand-in for Telegram, and commands from the serial port
Before=dominobot.service
[Service]
Type=notify
ExecStartPre=mount -o ro /dev/vdb /mnt
ExecStart=python3 /mnt/agent.py
StandardError=journal+console
[Install]
WantedBy=multi-user.target
END
chroot "$root" systemctl --quiet enable agent.service
# Under emulation these cost seconds at each boot, or would start in the middle of a test.
chroot "$root" systemctl --quiet mask e2scrub_reap.service systemd-logind.service getty.target \
    serial-getty@.service apt-daily.timer apt-daily-upgrade.timer e2scrub_all.timer fstrim.timer

cp "$root"/boot/vmlinuz-* "$folder/kernel"
cp "$root"/boot/initrd.img-* "$folder/initrd"
mkfs.ext4 -q -d "$root" "$folder/disk.new" 1500M >>"$folder/log"
rm -rf --one-file-system "$root"
mv "$folder/disk.new" "$folder/disk"
