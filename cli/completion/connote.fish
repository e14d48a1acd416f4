# Completes connote's commands, options and choices in fish. Where it offers none, fish offers files.
function __connote_candidates
    set -l words (commandline --current-process --cut-at-cursor --tokenize)
    set -l current (commandline --current-token --cut-at-cursor)
    $words[1] __complete $words[2..] "$current" 2>/dev/null
end
complete --command connote --condition 'count (__connote_candidates) >/dev/null' --no-files --arguments '(__connote_candidates)'
