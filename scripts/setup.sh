# shellcheck shell=bash
# What scripts/bench, scripts/test and .ci/run share: packages, the platform and the build.
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

fail() {
    echo "error: $*" >&2
    exit 1
}

apt_get() {
    local sudo=()
    ((EUID == 0)) || sudo=(sudo)
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq "$@"
}

# Installs those of the Debian packages that are missing, or says which they are.
install_packages() {
    [[ ${ROCSPARSE_INSTALL_PACKAGES:-} != no ]] || return 0
    command -v dpkg-query >/dev/null || {
        echo "This is not Debian or Ubuntu. The build needs the like of: $*" >&2
        return
    }
    local package missing=()
    for package; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Installing ${missing[*]}" >&2
    { apt_get update && apt_get install -y --no-install-recommends "${missing[@]}"; } >&2 ||
        fail "cannot install packages. As root, run: apt-get install ${missing[*]}"
}

# unpack_packages FOLDER PACKAGE...: puts the packages' files there, without their dependencies.
unpack_packages() {
    local archive
    rm -rf "$1"
    mkdir -p "$1"
    apt_get update
    (cd "$1" && apt-get -qq download "${@:2}")
    for archive in "$1"/*.deb; do dpkg-deb --extract "$archive" "$1"; done
}

# Whether there is a ROCm that is not the distribution's.
has_own_rocm() {
    local hipcc
    hipcc=$(PATH=${ROCM_PATH:+$ROCM_PATH/bin:}$PATH:/opt/rocm/bin command -v hipcc) &&
        [[ ! $hipcc -ef /usr/bin/hipcc ]]
}

# Prints the packages that a platform's build needs, leaving out tools that are already on the PATH.
packages_for() {
    local tool
    for tool in gcc:gcc g++:g++ cmake:cmake ninja:ninja-build; do
        command -v "${tool%:*}" >/dev/null || echo "${tool#*:}"
    done
    printf '%s\n' zlib1g-dev libarchive-dev
    [[ $1 != simt ]] || echo libboost-context-dev
    [[ $1 != amd ]] || has_own_rocm || printf '%s\n' hipcc libamdhip64-dev librocprim-dev
}

# Prints $GPU_TARGETS, or else the AMD GPUs that the kernel driver knows, as "gfx90a;gfx1030".
amd_targets() {
    local version
    [[ -z ${GPU_TARGETS:-} ]] || { echo "$GPU_TARGETS" && return; }
    { cat /sys/class/kfd/kfd/topology/nodes/*/properties 2>/dev/null || true; } |
        awk '$1 == "gfx_target_version" && $2 > 0 { print $2 }' | sort -u |
        while read -r version; do
            printf 'gfx%d%x%x\n' $((version / 10000)) $((version / 100 % 100)) $((version % 100))
        done | paste -sd ';'
}

# Prints the NVIDIA GPUs, as "80;90".
cuda_targets() {
    { nvidia-smi --query-gpu=compute_cap --format=csv,noheader 2>/dev/null || true; } |
        sed -n 's/^\([0-9]*\)\.\([0-9]\)$/\1\2/p' | sort -u | paste -sd ';'
}

[[ ! -d /usr/local/cuda/bin ]] || PATH=$PATH:/usr/local/cuda/bin

# Prints $ROCSPARSE_PLATFORM, or else the platform that suits the hardware.
pick_platform() {
    if [[ -n ${ROCSPARSE_PLATFORM:-} ]]; then
        [[ $ROCSPARSE_PLATFORM =~ ^(amd|cuda|host|simt)$ ]] ||
            fail "ROCSPARSE_PLATFORM is '$ROCSPARSE_PLATFORM'; it must be amd, cuda, host or simt"
        echo "$ROCSPARSE_PLATFORM"
    elif [[ -n $(cuda_targets) ]]; then
        echo cuda
    elif [[ -n $(amd_targets) ]]; then
        echo amd
    else
        echo host
    fi
}

# configure PLATFORM [PACKAGE...]: installs what is missing, and configures build/PLATFORM.
configure() {
    local platform=$1 packages options=()
    mapfile -t packages < <(packages_for "$platform")
    install_packages "${packages[@]}" "${@:2}"
    if [[ $platform == cuda ]]; then
        command -v nvcc >/dev/null || fail "there is no nvcc. Install NVIDIA's CUDA Toolkit 12.8" \
            "or later, or set ROCSPARSE_PLATFORM=host to use the CPU."
    elif [[ $platform == amd && -n $(amd_targets) ]]; then
        options+=("-DGPU_TARGETS=$(amd_targets)")
    fi
    options+=("-DCMAKE_CROSSCOMPILING_EMULATOR=${CMAKE_CROSSCOMPILING_EMULATOR:-}")
    [[ -z ${CI:-} ]] || options+=(-DROCSPARSE_WERROR=ON)
    cmake -S "$root" --preset "$platform" "${options[@]}" >/dev/null
}

# build PLATFORM TARGET [PACKAGE...]: the same, and then builds the target.
build() {
    configure "$1" "${@:3}"
    echo "Building for $1" >&2
    cmake --build "$root/build/$1" --target "$2" >&2
}
