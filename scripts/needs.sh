# shellcheck shell=sh
# Shared by the other scripts: finding what is missing, installing it, and building.

missing=""
least_versions="The game needs at least GCC 8 or Clang 6 (for C17), CMake 3.21 and ncurses 6.1."

has() {
    command -v "$1" >/dev/null 2>&1
}

has_header() {
    printf '#include <%s>\n' "$1" | "${CC:-cc}" -E -x c - >/dev/null 2>&1
}

has_c17() {
    printf '#include <stdio.h>\n_Static_assert(__STDC_VERSION__ >= 201710L, "");\n' |
        "${CC:-cc}" -std=c17 -fsyntax-only -x c - >/dev/null 2>&1
}

# Version 6.1 brought direct colour. macOS's own is older, so there Homebrew's is used.
has_ncurses() {
    printf '#include <curses.h>\n_Static_assert(NCURSES_VERSION_PATCH >= 20180127, "");\n' |
        "${CC:-cc}" -std=c17 -fsyntax-only -I/opt/homebrew/opt/ncurses/include \
            -I/usr/local/opt/ncurses/include -x c - >/dev/null 2>&1
}

has_library() {
    pkg-config --exists "$1" 2>/dev/null
}

has_cmake() {
    cmake --version 2>/dev/null |
        awk -F '[ .]' 'NR == 1 { new = $3 > 3 || ($3 == 3 && $4 >= 21) } END { exit !new }'
}

# need NAME COMMAND...: notes NAME as missing unless the command succeeds.
need() {
    name=$1
    shift
    "$@" || missing="$missing $name"
}

game_needs() {
    need compiler has_c17
    need make has make
    need cmake has_cmake
    need ncurses has_ncurses
}

# The game builds without these.
game_extras() {
    need zlib has_header zlib.h
}

test_needs() {
    game_needs
    game_extras
    need pkg-config has pkg-config
    need cmocka has_library cmocka
    need libvterm has_library vterm
    need python3 has python3
    # gdb traces C, and does not run on recent Macs.
    [ "$(uname)" = Darwin ] || need gdb has gdb
}

# package_for MANAGER NAME
package_for() {
    case $1:$2 in
    apt-get:compiler) echo gcc libc6-dev ;;
    apt-get:ncurses) echo libncurses-dev ;;
    apt-get:zlib) echo zlib1g-dev ;;
    apt-get:cmocka) echo libcmocka-dev ;;
    apt-get:libvterm) echo libvterm-dev ncurses-term ;;
    dnf:compiler | zypper:compiler | pacman:compiler) echo gcc ;;
    dnf:cmocka | zypper:cmocka) echo libcmocka-devel ;;
    dnf:ncurses | dnf:libvterm | zypper:ncurses | zypper:libvterm) echo "$2-devel" ;;
    dnf:zlib | zypper:zlib) echo zlib-devel ;;
    apk:compiler) echo gcc musl-dev ;;
    apk:ncurses | apk:cmocka | apk:libvterm | apk:zlib) echo "$2-dev" ;;
    apk:pkg-config | brew:pkg-config | dnf:pkg-config | pacman:pkg-config | pkg:pkg-config)
        echo pkgconf
        ;;
    *:compiler) echo gcc ;;
    *) echo "$2" ;;
    esac
}

as_root() {
    if [ "$(id -u)" -eq 0 ]; then
        "$@"
    elif has sudo; then
        sudo "$@"
    elif has doas; then
        doas "$@"
    else
        echo "That needs root, and there is no sudo. As root, run: $*" >&2
        return 1
    fi
}

# install_with MANAGER PACKAGE...
install_with() {
    manager=$1
    shift
    case $manager in
    apt-get)
        # One unreachable source fails the update, though the packages may be in another.
        as_root apt-get update -qq || true
        as_root env DEBIAN_FRONTEND=noninteractive \
            apt-get install -y -qq --no-install-recommends "$@"
        ;;
    dnf | zypper | pkg) as_root "$manager" install -y "$@" ;;
    pacman) as_root pacman -S --needed --noconfirm "$@" ;;
    apk) as_root apk add "$@" ;;
    brew) brew install "$@" ;;
    esac
}

find_manager() {
    for manager in apt-get dnf zypper pacman apk brew pkg; do
        if has "$manager"; then
            echo "$manager"
            return
        fi
    done
    return 1
}

agreed() {
    [ -t 0 ] || return 0
    printf '%s [Y/n] ' "$1" >&2
    read -r answer || return 1
    case $answer in
    "" | [Yy]*) ;;
    *) return 1 ;;
    esac
}

# provide FUNCTION: installs whatever that function finds missing, or exits.
provide() {
    missing=""
    "$1"
    [ -n "$missing" ] || return 0
    echo "Missing:$missing" >&2
    if has "${CC:-cc}" && has_header stdio.h && ! has_c17; then
        echo "${CC:-cc} is too old. $least_versions Name another compiler in CC." >&2
        exit 1
    fi
    if ! manager=$(find_manager); then
        echo "No known package manager is here. Install those, then try again." >&2
        exit 1
    fi
    packages=""
    for name in $missing; do
        packages="$packages $(package_for "$manager" "$name")"
    done
    if ! agreed "Install$packages with $manager?"; then
        echo "Nothing was installed." >&2
        exit 1
    fi
    echo "Installing$packages with $manager." >&2
    # shellcheck disable=SC2086 # one word for each package
    install_with "$manager" $packages </dev/null >&2 || exit 1
    missing=""
    "$1"
    if [ -n "$missing" ]; then
        echo "Still missing:$missing" >&2
        echo "$least_versions" >&2
        exit 1
    fi
}

cores() {
    getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2
}

# quietly COMMAND...: shows the output only if it fails, and leaves standard input unread.
quietly() {
    output=$("$@" 2>&1 </dev/null) || {
        printf '%s\n' "$output" >&2
        return 1
    }
}

# build SOURCE FOLDER "TARGET..." [CMAKE-FLAG...]
# Warnings are errors only while TR_WERROR=ON is in the environment, so that a check never leaves
# that behind for a player whose next compiler warns about more.
build() {
    source=$1 folder=$2 targets=$3
    shift 3
    quietly cmake -S "$source" -B "$folder" -DCMAKE_RULE_MESSAGES=OFF -DCMAKE_TARGET_MESSAGES=OFF \
        -DTR_WERROR="${TR_WERROR:-OFF}" "$@" || return 1
    # shellcheck disable=SC2086 # one word for each target
    quietly cmake --build "$folder" --parallel "$(cores)" --target $targets
}
