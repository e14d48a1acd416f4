#pragma once

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <functional>
#include <string>
#include <vector>

#include "scratch.h"

namespace connote {

struct Outcome {
  int status = 0;  // The exit code, or 128 plus the signal.
  std::string out;
  std::string err;
  double cpu_seconds = 0;
  long peak_kilobytes = 0;
};

// The built program, or another from the PATH, running with `input` on its standard input. Its process
// calls `prepare` first.
class Program {
 public:
  explicit Program(
      std::vector<std::string> arguments, std::string_view input = "", const char* name = CONNOTE_PROGRAM,
      const std::function<void()>& prepare = [] {}) {
    arguments.insert(arguments.begin(), name);
    std::vector<char*> pointers(arguments.size() + 1);
    for (std::size_t at = 0; at < arguments.size(); ++at) pointers[at] = arguments[at].data();
    const std::vector<std::string> streams = {streams_.write("in", input), streams_.write("out", ""),
                                              streams_.write("err", "")};
    pid_ = fork();
    if (pid_ < 0) throw std::runtime_error("Cannot start the program.");
    if (pid_ > 0) return;
    for (int stream = 0; stream < 3; ++stream) dup2(open(streams[stream].c_str(), O_RDWR), stream);
    prepare();
    execvp(pointers[0], pointers.data());
    _exit(127);
  }

  void kill() const { ::kill(pid_, SIGKILL); }

  Outcome wait() const {
    int status = 0;
    rusage usage{};
    wait4(pid_, &status, 0, &usage);
    const timeval& user = usage.ru_utime;
    return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), file_content(streams_ / "out"),
            file_content(streams_ / "err"), user.tv_sec + user.tv_usec / 1e6, usage.ru_maxrss};
  }

 private:
  Scratch streams_;
  pid_t pid_ = 0;
};

inline Outcome run_connote(std::vector<std::string> arguments, std::string_view input = "") {
  return Program(std::move(arguments), input).wait();
}

}  // namespace connote
