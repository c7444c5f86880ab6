# shellcheck shell=bash
# Fetches from any suite of Debian, on Debian or Ubuntu, and leaves the system's apt alone.
# shellcheck source=scripts/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/setup.sh"

# The system's own if this is Debian. Ubuntu's mirrors do not carry Debian.
find_mirror() {
    local mirror=${DEBIAN_MIRROR:-} codename
    codename=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
    if [[ -z $mirror ]] && grep -qx ID=debian /etc/os-release; then
        # shellcheck disable=SC2016
        mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI) $(RELEASE)' |
            awk -v own="^($codename|stable|testing|unstable|sid)$" '$2 ~ own && !n++ { print $1 }')
    fi
    echo "${mirror:-http://deb.debian.org/debian}"
}

# find_keyring FOLDER: fetches it there if the system has none.
find_keyring() {
    local keyring=/usr/share/keyrings/debian-archive-keyring.gpg
    if [[ ! -e $keyring ]]; then
        mkdir -p "$1/keys"
        (cd "$1/keys" && apt-get -qq download debian-archive-keyring &&
            dpkg-deb --extract ./*.deb .) >&2 || fail "cannot get the package debian-archive-keyring"
        keyring=$1/keys$keyring
    fi
    echo "$keyring"
}

# configure_apt FOLDER: an apt for APT_CONFIG=FOLDER/config, with the system's network settings, but
# with its own state and none of the system's hooks.
configure_apt() {
    command -v apt-get >/dev/null || fail "this needs apt, as Debian and Ubuntu have"
    mkdir -p "$1"/{lists/partial,archives/partial,none}
    touch "$1/status"
    {
        apt-config dump Acquire | grep -v -e IndexTargets -e CompressionTypes
        printf '%s "%s";\n' Dir::State "$1" Dir::State::status "$1/status" \
            Dir::Cache "$1" Dir::Etc::main /dev/null Dir::Etc::parts "$1/none" \
            Dir::Etc::sourcelist "$1/sources.list" \
            Dir::Etc::sourceparts "$1/none" \
            Dir::Etc::preferences "$1/preferences" \
            Dir::Etc::preferencesparts "$1/none" \
            APT::Install-Recommends false APT::Sandbox::User "$(id -un)" Acquire::Retries 3
    } >"$1/config"
}

# use_suites FOLDER SUITE...: has that apt read the suites' lists. False if it cannot.
use_suites() {
    local mirror keyring suite
    mirror=$(find_mirror) && keyring=$(find_keyring "$1") || exit
    for suite in "${@:2}"; do echo "deb [signed-by=$keyring] $mirror $suite main"; done \
        >"$1/sources.list"
    APT_CONFIG=$1/config apt-get -qq update --error-on=any
}
