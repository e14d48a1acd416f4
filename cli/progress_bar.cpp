#include "progress_bar.h"

#include <fmt/format.h>
#include <unistd.h>

namespace connote::cli {
namespace {

using namespace std::chrono_literals;

constexpr int kWidth = 24;
constexpr const char* kClearLine = "\r\x1b[K";

}  // namespace

ProgressBar::ProgressBar() : terminal_(caller_ == nullptr && isatty(STDERR_FILENO) != 0) {}

ProgressBar::~ProgressBar() {
  if (terminal_ && shown_ != start_) std::fputs(kClearLine, stderr);
}

void ProgressBar::show(const Progress& progress) {
  const Clock::time_point now = Clock::now();
  if (now - shown_ < (terminal_ || caller_ != nullptr ? 200ms : 10s)) return;
  shown_ = now;
  std::string line =
      fmt::format("Analysing [{:{}}] {:3.0f}%  document {}", std::string(progress.done * kWidth, '#'), kWidth,
                  100 * progress.done, fmt::group_digits(progress.documents));
  // What an earlier run did says nothing of this one's speed.
  if (const double own = progress.done - progress.resumed; own > 1e-6) {
    const auto left = std::chrono::ceil<std::chrono::seconds>((now - start_) * ((1 - progress.done) / own));
    line += fmt::format(", {}:{:02} left", left / 1min, left % 1min / 1s);
  }
  if (caller_ != nullptr) return caller_->show_progress(line);
  fmt::print(stderr, "{}{}{}", terminal_ ? kClearLine : "", line, terminal_ ? "" : "\n");
}

}  // namespace connote::cli
