#pragma once

#include "command.h"

namespace connote::cli {

Commands all_commands();

// Each is listed in commands.cpp.
void add_affect(Command& program);
void add_analyze(Command& program);
void add_collect(Command& program);
void add_compare(Command& program);
void add_completion(Command& program);
void add_describe(Command& program);
void add_evidence(Command& program);
void add_explore(Command& program);
void add_export(Command& program);
void add_extract(Command& program);
void add_frames(Command& program);
void add_actions(Command& program);
void add_glmm(Command& program);
void add_lexicon(Command& program);
void add_names(Command& program);
void add_network(Command& program);
void add_people(Command& program);
void add_report(Command& program);
void add_series(Command& program);
void add_sources(Command& program);
void add_validate(Command& program);
void add_words(Command& program);

// Each is listed in lexicon.cpp.
void add_adjudicate(Command& lexicon);
void add_induce(Command& lexicon);

}  // namespace connote::cli
