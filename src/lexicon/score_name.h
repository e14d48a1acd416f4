#pragma once

#include <fmt/format.h>

#include <string>

#include "connote/error.h"
#include "lexicon/score_columns.h"

namespace connote {

// Throws InputError unless a lexicon with a column of this name would be read with it as its scores.
inline void check_score_name(const std::string& name) {
  const LexiconTable trial{.header = {"word", name}, .rows = {{.cells = {{"good"}, {"1", 1}}}}};
  if (!names_entries(name) && label_key(name) != "decided_by" && !score_columns(trial, 0).empty()) return;
  throw InputError(fmt::format("⟨name⟩ \"{}\" means something else in a lexicon. Choose another.", name));
}

}  // namespace connote
