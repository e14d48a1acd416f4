#include <csignal>

#include "commands.h"

int main(int argc, char** argv) {
  // Past a limit on the size of files, a write then fails with a message, as on a full disk.
  std::signal(SIGXFSZ, SIG_IGN);
  return connote::cli::run_program(argc, argv, connote::cli::all_commands());
}
