# Bash completion for tank-royale. Commands, flags, maps and rules come from the program's own
# help, so they are never out of date.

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

# Fails if $2 is not a flag that takes a value.
_tank_royale_value() {
    local program=$1 flag=$2 current=$3
    case $flag in
    --physics) _tank_royale_words "$current" exact textbook ;;
    --rules) _tank_royale_words "$current" classic tactics brawl ;;
    --p[1-4]) _tank_royale_words "$current" human easy normal hard perfect ;;
    --first) _tank_royale_words "$current" 1 2 3 4 ;;
    --method) _tank_royale_words "$current" exact grid step ;;
    --record) _tank_royale_files "$current" ;;
    --rule)
        compopt -o nospace 2>/dev/null
        _tank_royale_offer "$current" < <(_tank_royale_column "$program" 1 help rules |
            sed 's/=.*/=/')
        ;;
    --seed | --angle | --from | --step | --games) ;;
    *) return 1 ;;
    esac
}

_tank_royale_operand() {
    local program=$1 command=$2 current=$3
    case $command in
    "" | help)
        _tank_royale_offer "$current" < <(_tank_royale_column "$program" 1 help | grep -v '^-' | uniq)
        [[ -z $command ]] || _tank_royale_words "$current" rules
        ;;
    map) _tank_royale_offer "$current" < <(_tank_royale_column "$program" 2 help map) ;;
    resume | replay | learn) _tank_royale_files "$current" ;;
    "map list" | "map generate") ;;
    *)
        _tank_royale_offer "$current" < <("$program" map list 2>/dev/null |
            awk '!/^Your own, in / { print $1 }')
        _tank_royale_files "$current"
        ;;
    esac
}

_tank_royale() {
    local program=${1/#\~\//$HOME/} current=$2 previous=$3 words=() word i
    COMPREPLY=()
    # Bash cuts --flag=value into three words.
    [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}
    [[ $current == = ]] && current=""
    _tank_royale_value "$program" "$previous" "$current" && return
    [[ $2 == = || $3 == = ]] && return

    for ((i = 1; i < COMP_CWORD; i++)); do
        word=${COMP_WORDS[i]}
        case ${COMP_WORDS[i - 1]} in
        = | --physics | --rule | --rules | --seed | --p[1-4] | --first | --record) ;;
        --angle | --from | --method | --step | --games) ;;
        *) [[ $word == -* || $word == = ]] || words+=("$word") ;;
        esac
    done
    local length=1
    [[ ${words[0]-} == map ]] && length=2
    if [[ $current == -* ]]; then
        _tank_royale_offer "$current" < <(_tank_royale_column "$program" 1 help "${words[@]:0:length}")
    elif ((${#words[@]} <= length)); then
        _tank_royale_operand "$program" "${words[*]}" "$current"
    fi
}

complete -F _tank_royale tank-royale
