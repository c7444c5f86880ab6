# shellcheck shell=bash disable=SC2034
# What the check- scripts share. Each takes a build folder.
set -euo pipefail
export LC_ALL=C
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
root=$(cd "$here/../../.." && pwd)
build=$(cd "$1" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
read -ra program_flags <<<"${CFLAGS:-}"

is_ilp64() {
    [[ ${CFLAGS:-} == *-Drocsparse_ILP64* ]]
}

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

skip() {
    echo "Skipped: $*"
    exit 77
}

# Prints the sorted rocsparse_ names among the dynamic symbols that nm's arguments select.
symbols() {
    nm -D "$@" | grep -o '\brocsparse_\w*' | sort -u
}

# Builds and runs the program in consumer/ against the installation in $1, in both ways.
use_prefix() {
    local libraries flags
    libraries=$(dirname "$(find "$1" -name librocsparse.so.1 -o -name librocsparse.a)")
    rm -rf "$work/consumer"
    cp -r "$here/consumer" "$work/consumer"

    echo "  with find_package"
    cmake -S "$work/consumer" -B "$work/consumer/build" -G Ninja -DCMAKE_PREFIX_PATH="$1" >/dev/null
    cmake --build "$work/consumer/build"
    "$work/consumer/build/consumer"

    echo "  with pkg-config"
    read -ra flags <<<"$(PKG_CONFIG_PATH=$libraries/pkgconfig pkg-config --cflags --libs rocsparse)"
    cc -std=c11 "${program_flags[@]}" "$work/consumer/consumer.c" "${flags[@]}" \
        -o "$work/consumer/by-hand"
    LD_LIBRARY_PATH=$libraries${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH} "$work/consumer/by-hand"
}
