# shellcheck shell=bash
# Completion of foldfuzz for bash. It asks the program's --help, so it also
# serves a program that is built with the library: complete -o default -F
# _foldfuzz PROGRAM.

_foldfuzz() {
  local program=${1/#\~/$HOME} word=$2 previous=$3 choices=''
  # Bash splits --flag=value at the sign.
  if [ "$previous" = = ]; then
    previous=${COMP_WORDS[COMP_CWORD - 2]}
  elif [ "$word" = = ]; then
    word=''
  fi

  if [ "$COMP_CWORD" -eq 1 ]; then
    choices="--help --version $("$program" --help 2>/dev/null |
      sed -n '/^COMMANDS:/,/^$/s/^  \([^ ]*\).*/\1/p')"
  elif [[ $word == -* ]]; then
    choices=$("$program" "${COMP_WORDS[1]}" --help 2>/dev/null |
      sed -n 's/^  \(-[-a-z0-9]*\).*/\1/p')
  elif [[ $previous == --* ]]; then
    choices=$("$program" "${COMP_WORDS[1]}" --help 2>/dev/null |
      awk -v flag="$previous=" '/^  -/ { listed = index($1, flag) == 1 }
        listed && sub(/^ +=/, "") { print $1 }')
  fi
  # With no choices, bash completes the name of a file.
  mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}

complete -o default -F _foldfuzz foldfuzz
