# shellcheck shell=bash
# What the scripts that run campaigns share. It is sourced, not run.

# Prints the comment at the top of the running script.
usage() { sed -n '1d; /^#/!q; s/^# \{0,1\}//p' "$0"; }

die() {
  echo "${0##*/}: error: $*" >&2
  exit 2
}

# Sets `arguments` to the given ones, with each of the options that `pattern`
# matches split from its value, so that "--out=DIR" reads as "--out DIR".
split_options() {
  local pattern="^--($1)(=|$)"
  shift
  arguments=()
  while [ $# -gt 0 ]; do
    if ! [[ $1 =~ $pattern ]]; then
      arguments+=("$1")
    elif [[ $1 == *=* ]]; then
      arguments+=("${1%%=*}" "${1#*=}")
    else
      [ $# -ge 2 ] || die "$1 needs a value"
      arguments+=("$1" "$2")
      shift
    fi
    shift
  done
}

# Sets FOLDFUZZ to the absolute path of the program: the one that the variable
# names, the one installed with these scripts, or else a fresh build.
find_foldfuzz() {
  local root found
  if [ -z "${FOLDFUZZ:-}" ]; then
    root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
    if [ -e "$root/scripts/build" ]; then
      "$root/scripts/build" >&2 || exit 3
      FOLDFUZZ=$root/build/bin/foldfuzz
    else
      FOLDFUZZ=$root/../../bin/foldfuzz
    fi
  fi
  found=$(command -v -- "$FOLDFUZZ") || die "cannot run FOLDFUZZ=$FOLDFUZZ"
  FOLDFUZZ=$(realpath -s -- "$found")
}

# select_options COMMAND OPTION...: sets `selected` to those of the options of
# `foldfuzz run`, with their values, that COMMAND takes too.
select_options() {
  local help word name wanted=false
  help=$("$FOLDFUZZ" "$1" --help)
  shift
  selected=()
  for word; do
    if [[ $word =~ ^--?([a-z][a-z0-9-]*)(=|$) ]]; then
      name=${BASH_REMATCH[1]}
      wanted=false
      if grep -qE -- "^ +--?${name}[ =[]" <<<"$help"; then wanted=true; fi
    fi
    if $wanted; then selected+=("$word"); fi
  done
}

# Keeps in `status` the worse of it and $1: 3 beats 1, and 1 beats 2.
note_status() {
  case $status,$1 in
  3,* | *,0 | 1,2) ;;
  *,1 | *,2) status=$1 ;;
  *) status=3 ;;
  esac
}
