#include "explore/browser.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cstdlib>
#include <thread>

extern char** environ;  // NOLINT(readability-redundant-declaration): only some systems declare it.

namespace connote {
namespace {

std::string variable(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

// Empty without a desktop, as on a cluster, where xdg-open would start a browser in the terminal.
std::string opener() {
  const std::string chosen = variable("BROWSER");
  if (!chosen.empty()) return chosen.substr(0, chosen.find(':'));
#ifdef __APPLE__
  return "open";
#else
  return variable("DISPLAY").empty() && variable("WAYLAND_DISPLAY").empty() ? "" : "xdg-open";
#endif
}

}  // namespace

bool open_in_browser(const std::string& address) {
  std::string program = opener();
  std::string argument = address;
  if (program.empty()) return false;
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
    posix_spawn_file_actions_addopen(&files, stream, "/dev/null", O_RDWR, 0);
  // In a group of its own, so that Ctrl-C does not close it.
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
  const std::array<char*, 3> arguments = {program.data(), argument.data(), nullptr};
  pid_t child = 0;
  const int failure = posix_spawnp(&child, program.c_str(), &files, &attributes, arguments.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&files);
  if (failure == 0) std::thread([child] { waitpid(child, nullptr, 0); }).detach();
  return failure == 0;
}

}  // namespace connote
