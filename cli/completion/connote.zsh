#compdef connote
# Completes connote's commands, options and choices in zsh. Where it offers none, zsh offers files.
_connote() {
  local -a before=("${(@)words[2,CURRENT-1]}") candidates
  compset -P 1 '--*=' && before+=("${IPREFIX%=}")
  candidates=(${(f)"$(${~words[1]} __complete "${(@)before}" "$PREFIX" 2>/dev/null)"})
  if (( $#candidates )); then
    candidates=("${(@)candidates/$'\t'/:}")
    _describe connote candidates
  else
    _files
  fi
}
# zsh runs this file as the function when it finds it on the fpath.
if [[ $funcstack[1] == _connote ]]; then _connote "$@"; else compdef _connote connote; fi
