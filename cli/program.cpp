#include "commands.h"

int main(int argc, char** argv) {
  return connote::cli::run_program(argc, argv, connote::cli::all_commands());
}
