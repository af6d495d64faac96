#!/bin/sh
# Installs the system packages that are missing for the given jobs, such as build, test and lint.
# Without apt-get it names them instead. When nothing is missing it prints nothing.
set -eu

# job, Debian package, how to tell that it is there
needs() {
    cat <<'END'
build gcc has_program cc
build libc6-dev has_header stdio.h
build pkg-config has_program pkg-config
build libcurl4-openssl-dev has_library libcurl
build libcjson-dev has_library libcjson
build libsqlite3-dev has_library sqlite3
build libglib2.0-dev has_library glib-2.0
build libinih-dev has_library inih
build libsystemd-dev has_library libsystemd
build libcairo2-dev has_library cairo
build libpango1.0-dev has_library pangocairo
build libpng-dev has_library libpng
build libcsv-dev has_header csv.h
build libuchardet-dev has_library uchardet
build libmicrohttpd-dev has_library libmicrohttpd
build fonts-noto-core has_font Noto Sans Arabic
build fonts-noto-color-emoji has_font Noto Color Emoji
build tzdata has_file /usr/share/zoneinfo/Africa/Algiers
build ca-certificates has_certificates
test libcmocka-dev has_library cmocka
test libfribidi-dev has_library fribidi
test gettext has_program msgfmt
test python3 has_python
test nginx-light has_nginx
test openssl has_program openssl
test clang has_program clang
test libclang-rt-dev has_fuzzer
browser chromium has_program chromium
browser chromium-driver has_program chromedriver
browser webkit2gtk-driver has_program WebKitWebDriver
browser xvfb has_program Xvfb
browser python3-selenium has_selenium
browser nodejs has_program node
screenshot pngquant has_program pngquant
lint clang-format has_program clang-format
lint clang-tidy has_program clang-tidy
lint flake8 has_program flake8
lint shellcheck has_program shellcheck
lint mandoc has_program mandoc
lint systemd has_program systemd-analyze
lint nodejs has_program node
lint npm has_program npm
deb dpkg-dev has_program dpkg-shlibdeps
coverage gcovr has_program gcovr
host debootstrap has_tool debootstrap
host e2fsprogs has_tool mkfs.ext4
host qemu-system-x86 has_program qemu-system-x86_64
host python3 has_python
arm mmdebstrap has_program mmdebstrap
arm qemu-user has_program qemu-aarch64
arm gcc-aarch64-linux-gnu has_program aarch64-linux-gnu-gcc
arm gcc-arm-linux-gnueabihf has_program arm-linux-gnueabihf-gcc
END
}

has_program() { command -v "$1"; }
has_library() { pkg-config --exists "$1"; }
has_nginx() { has_program nginx || has_file /usr/sbin/nginx; }
has_tool() { has_program "$1" || has_file "/usr/sbin/$1"; }
has_selenium() { /usr/bin/python3 -c 'import selenium'; }
has_font() { fc-list "$1" | grep .; }
has_file() { test -e "$1"; }
has_header() { echo "#include <$1>" | cc -E -; }
has_python() { python3 -c 'import http.server, sqlite3, unittest'; }
has_certificates() { has_file /etc/ssl/certs/ca-certificates.crt || has_file /etc/pki/tls/cert.pem; }
has_fuzzer() { find "$(clang -print-resource-dir)/lib/" -name 'libclang_rt.fuzzer*' | grep .; }

missing_for() {
    needs | while read -r job package probe argument; do
        case " $* " in
        *" $job "*) "$probe" "$argument" </dev/null >/dev/null 2>&1 || printf ' %s' "$package" ;;
        esac
    done
}

give_up() {
    echo "$1 Install these, or your system's equivalents, and try again:$missing" >&2
    exit 1
}

missing=$(missing_for "$@")
[ -n "$missing" ] || exit 0
has_program apt-get >/dev/null || give_up "Some packages are missing, and there is no apt-get."
sudo=
if [ "$(id -u)" != 0 ]; then
    has_program sudo >/dev/null || give_up "Some packages are missing, and there is no sudo."
    sudo=sudo
fi

echo "Installing the missing packages${sudo:+ with sudo}:$missing"
$sudo apt-get update -qq || echo "The package lists could not all be refreshed. Trying anyway." >&2
# Ubuntu 22.04 has no such package: there, clang brings its runtime along.
if ! apt-cache show libclang-rt-dev >/dev/null 2>&1; then
    missing=$(echo "$missing" | sed 's/ libclang-rt-dev//')
fi
# shellcheck disable=SC2086 # the list is meant to be split into words
$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -q --no-install-recommends $missing ||
    give_up "The packages could not be installed."
