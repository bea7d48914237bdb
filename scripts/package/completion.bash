# Bash completion for tank-royale. Commands, flags, maps, rules, lessons and starter files come from
# the program itself, so they are never out of date.

# Adds those of the words on standard input that begin with $1.
_tank_royale_offer() {
    local word
    while IFS= read -r word; do
        [[ -n $word && $word == "$1"* ]] && COMPREPLY+=("$word")
    done
    return 0
}

_tank_royale_words() {
    _tank_royale_offer "$1" < <(printf '%s\n' "${@:2}")
}

_tank_royale_files() {
    compopt -o filenames 2>/dev/null
    _tank_royale_offer "" < <(compgen -f -- "$1")
}

# Column $2 of the indented rows of what `$1 ARGUMENTS` prints.
_tank_royale_column() {
    "$1" "${@:3}" 2>/dev/null | awk -v column="$2" '/^  [^ (]/ { print $column }'
}

_tank_royale_maps() {
    _tank_royale_offer "$2" < <("$1" map list --lang en 2>/dev/null |
        awk '!/^Your own, in / { print $1 }')
    _tank_royale_files "$2"
}

_tank_royale_bot() {
    _tank_royale_words "$1" bot:
    [[ ${COMPREPLY[*]} != bot: ]] || compopt -o nospace 2>/dev/null
    return 0
}

# Fails if $2 is not a flag that takes a value.
_tank_royale_value() {
    local program=$1 flag=$2 current=$3 value
    # What the help calls the value, and then its choices. The build writes a line for each flag.
    case $flag in
    --FLAG_TABLE) value=(NAME choice) ;;
    *) return 1 ;;
    esac
    _tank_royale_words "$current" "${value[@]:1}"
    case ${value[0]} in
    WHO)
        [[ " ${COMP_WORDS[*]} " != *" host "* ]] || _tank_royale_words "$current" remote
        _tank_royale_bot "$current"
        ;;
    MAP) _tank_royale_maps "$program" "$current" ;;
    FILE | FOLDER) _tank_royale_files "$current" ;;
    FUNCTION)
        _tank_royale_offer "$current" < <({ "$program" starter course && "$program" starter geometry; } \
            2>/dev/null | sed -n 's/^def \([a-z_]*\)(.*/\1/p')
        ;;
    NAME=VALUE)
        compopt -o nospace 2>/dev/null
        _tank_royale_offer "$current" < <(_tank_royale_column "$program" 1 help rules |
            sed 's/=.*/=/')
        ;;
    esac
    return 0
}

_tank_royale_operand() {
    local program=$1 command=$2 current=$3
    case $command in
    "" | help)
        _tank_royale_offer "$current" < <(_tank_royale_column "$program" 1 help | grep -v '^-' | uniq)
        [[ -z $command ]] || _tank_royale_words "$current" rules
        ;;
    map) _tank_royale_offer "$current" < <(_tank_royale_column "$program" 2 help map) ;;
    starter)
        _tank_royale_offer "$current" < <(_tank_royale_column "$program" 1 help starter | grep -v '^-')
        ;;
    learn)
        _tank_royale_offer "$current" < <("$program" learn </dev/null 2>/dev/null | awk '{ print $2 }')
        _tank_royale_files "$current"
        ;;
    mission)
        _tank_royale_offer "$current" < <("$program" mission </dev/null 2>/dev/null | awk '/^ / { print $2 }')
        _tank_royale_words "$current" daily random
        _tank_royale_files "$current"
        ;;
    tournament)
        _tank_royale_files "$current"
        _tank_royale_words "$current" easy normal hard perfect
        _tank_royale_bot "$current"
        ;;
    resume | replay | check | "map import") _tank_royale_files "$current" ;;
    "map list" | "map generate" | join) ;;
    *) _tank_royale_maps "$program" "$current" ;;
    esac
}

_tank_royale() {
    local program=${1/#\~\//$HOME/} current=$2 previous=$3 words=() word i
    COMPREPLY=()
    # Bash cuts bot:FILE and --flag=value into three words each.
    if [[ $previous == bot && ${COMP_WORDS[COMP_CWORD]} == : ||
        $previous == : && ${COMP_WORDS[COMP_CWORD - 2]} == bot ]]; then
        _tank_royale_files "${current#:}"
        return
    fi
    [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}
    [[ $current == = ]] && current=""
    _tank_royale_value "$program" "$previous" "$current" && return
    [[ $2 == = || $3 == = ]] && return

    for ((i = 1; i < COMP_CWORD; i++)); do
        word=${COMP_WORDS[i]}
        [[ $word == -* || $word == [=:] || ${COMP_WORDS[i - 1]} == [=:] ]] ||
            (_tank_royale_value true "${COMP_WORDS[i - 1]}" "") || words+=("$word")
    done
    local length=1
    [[ ${words[0]-} == map ]] && length=2
    if [[ $current == -* ]]; then
        _tank_royale_offer "$current" < <(_tank_royale_column "$program" 1 help "${words[@]:0:length}")
    elif [[ ${words[0]-} == tournament ]]; then
        _tank_royale_operand "$program" tournament "$current"
    elif ((${#words[@]} <= length)); then
        _tank_royale_operand "$program" "${words[*]}" "$current"
    fi
}

complete -F _tank_royale tank-royale
