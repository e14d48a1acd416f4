#include "commands.h"

namespace connote::cli {

Commands all_commands() {
  // In the order of --help.
  return {
      // clang-format off
      add_analyze,
      add_people,
      add_evidence,
      add_compare,
      add_series,
      add_network,
      add_describe,
      add_actions,
      add_sources,
      add_names,
      add_report,
      add_explore,
      add_validate,
      add_export,
      add_lexicon,
      add_words,
      add_affect,
      add_glmm,
      add_frames,
      add_extract,
      add_collect,
      add_completion,
      // clang-format on
  };
}

}  // namespace connote::cli
