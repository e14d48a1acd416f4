#include <vector>

#include "commands.h"

int main(int argc, char** argv) {
  using namespace connote::cli;
  // In the order of --help.
  const std::vector<void (*)(Command&)> commands = {
      // clang-format off
      add_analyze,
      add_people,
      add_evidence,
      add_compare,
      add_series,
      add_network,
      add_describe,
      add_actions,
      add_report,
      add_validate,
      add_export,
      add_glmm,
      add_frames,
      add_extract,
      add_collect,
      add_completion,
      // clang-format on
  };
  return run_program(argc, argv, commands);
}
