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
  // Neither what an earlier run did nor the first pass over the input says anything of the speed of analysis.
  const double own = progress.done - progress.resumed;
  const bool is_analysing = own > 1e-6;
  if (!is_analysing) analysing_since_ = now;
  if (now - shown_ < (terminal_ || caller_ != nullptr ? 200ms : 10s)) return;
  shown_ = now;
  std::string line =
      fmt::format("Analysing [{:{}}] {:3.0f}%  document {}", std::string(progress.done * kWidth, '#'), kWidth,
                  100 * progress.done, fmt::group_digits(progress.documents));
  if (is_analysing) {
    const auto left =
        std::chrono::ceil<std::chrono::seconds>((now - analysing_since_) * ((1 - progress.done) / own));
    line += fmt::format(", {}:{:02} left", left / 1min, left % 1min / 1s);
  }
  if (caller_ != nullptr) return caller_->show_progress(line);
  fmt::print(stderr, "{}{}{}", terminal_ ? kClearLine : "", line, terminal_ ? "" : "\n");
}

}  // namespace connote::cli
