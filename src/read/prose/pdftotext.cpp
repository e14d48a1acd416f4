#include "read/prose/pdftotext.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <csignal>
#include <sstream>
#include <system_error>
#include <utility>
#include <vector>

#include "read/temporary_file.h"
#include "read/text_file.h"

extern char** environ;  // On macOS no header declares it.

namespace connote {
namespace {

constexpr std::chrono::seconds kTimeLimit{120};

// A running pdftotext, which is stopped if it outlives this object.
class Converter {
 public:
  Converter(const InputFile& file, const std::filesystem::path& pdf, PdfText form) {
    std::array<int, 2> pipe{};
    if (::pipe(pipe.data()) != 0) throw std::system_error(errno, std::generic_category(), "pipe");
    for (const int end : pipe) fcntl(end, F_SETFD, FD_CLOEXEC);
    output_ = pipe[0];
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, pipe[1], STDOUT_FILENO);
    std::vector<std::string> words = {"pdftotext", "-q", "-enc", "UTF-8", "-eol", "unix", absolute(pdf), "-"};
    if (form == PdfText::as_laid_out) words.insert(words.begin() + 1, "-layout");
    std::vector<char*> arguments(words.size() + 1);
    for (std::size_t at = 0; at < words.size(); ++at) arguments[at] = words[at].data();
    // The environment that connote is built in has the program, and need not be on the PATH.
    const char* program = std::filesystem::exists(CONNOTE_PDFTOTEXT) ? CONNOTE_PDFTOTEXT : "pdftotext";
    const int error = posix_spawnp(&process_, program, &actions, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    close(pipe[1]);
    if (error == 0) return;
    close(output_);
    throw UnreadableFile(file, "reading PDF needs the program pdftotext; install Poppler");
  }

  Converter(const Converter&) = delete;
  Converter& operator=(const Converter&) = delete;

  ~Converter() {
    close(output_);
    if (process_ == 0) return;
    kill(process_, SIGKILL);
    waitpid(process_, nullptr, 0);
  }

  std::string text(const InputFile& file) {
    using namespace std::chrono;
    const auto deadline = steady_clock::now() + kTimeLimit;
    std::string text;
    std::array<char, 16'384> block{};
    for (ssize_t size = -1; size != 0;) {
      const auto left = duration_cast<milliseconds>(deadline - steady_clock::now()).count();
      if (left <= 0)
        throw UnreadableFile(file, fmt::format("pdftotext took over {} seconds", kTimeLimit.count()));
      pollfd ready{output_, POLLIN};
      size = poll(&ready, 1, left) > 0 ? read(output_, block.data(), block.size()) : -1;
      text.append(block.data(), std::max<ssize_t>(size, 0));
      check_size(file, text.size(), "its text");
    }
    int status = 0;
    waitpid(std::exchange(process_, 0), &status, 0);
    if (status != 0) throw UnreadableFile(file, "the PDF is damaged or protected by a password");
    return text;
  }

 private:
  pid_t process_ = 0;
  int output_ = -1;
};

}  // namespace

std::string pdftotext(const InputFile& file, PdfText form) {
  if (!ByteStream(file).is_compressed()) return decode(Converter(file, file.path, form).text(file));
  const TemporaryFile unpacked{std::istringstream(read_bytes(file))};
  return decode(Converter(file, unpacked.path(), form).text(file));
}

}  // namespace connote
