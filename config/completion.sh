# shellcheck shell=bash
# Bash completion for dominobot. Commands and flags come from --help, so they cannot fall behind.

_dominobot_words() {
    mapfile -t COMPREPLY < <(compgen -W "$1" -- "$2")
}

_dominobot_files() {
    compopt -o filenames 2>/dev/null
    mapfile -t COMPREPLY < <(compgen -f -- "$1")
}

_dominobot() {
    local program=${1/#\~\//$HOME/} word=$2 before=$3 command=${COMP_WORDS[1]}
    COMPREPLY=()
    # Bash takes --db=FILE for three words.
    [[ $word == = ]] && word=
    [[ $before == = ]] && before=${COMP_WORDS[COMP_CWORD - 2]}

    if ((COMP_CWORD == 1)); then
        _dominobot_words "--help --version
            $("$program" --help 2>/dev/null | sed -n 's/^  \([a-z]\+\) .*/\1/p')" "$word"
        return
    fi
    local help
    help=$("$program" "$command" --help 2>/dev/null)
    if [[ $before == --format ]]; then
        _dominobot_words 'jsonl csv' "$word"
    elif [[ $before == --separator ]]; then
        _dominobot_words 'comma semicolon' "$word"
    elif [[ $before == --dates ]]; then
        _dominobot_words 'day-first month-first year-first' "$word"
    elif [[ $before == --rules ]]; then
        _dominobot_words "$(sed -n 's/^  presets: //p' <<<"$help" | tr -d ,)" "$word"
    elif [[ $help == *" $before=FILE"* ]]; then
        _dominobot_files "$word"
    elif [[ $help == *" $before="* ]]; then
        return
    elif [[ $word != -* && $help == *"] FILE"* ]]; then
        _dominobot_files "$word"
    else
        _dominobot_words "$(sed -n 's/^  \(-., \)\?\(--[a-z-]\+\).*/\2/p' <<<"$help")" "$word"
    fi
}

complete -F _dominobot dominobot
