#include <vector>

#include "commands.h"

int main(int argc, char** argv) {
  using namespace connote::cli;
  // In the order of --help.
  const std::vector<void (*)(Command&)> commands = {
      // clang-format off
      add_actions,
      add_glmm,
      add_frames,
      add_extract,
      add_collect,
      // clang-format on
  };
  return run_program(argc, argv, commands);
}
