#include "call.h"

#include <arrow/table.h>

#include <atomic>
#include <mutex>
#include <thread>

#include "caller.h"
#include "commands.h"
#include "table/status.h"

namespace connote::python {

class Call::Results : public cli::Caller {
 public:
  explicit Results(std::optional<OpenStudy> study) : study_(std::move(study)) {}

  std::optional<Study> held(const std::filesystem::path& folder) override {
    return study_ && study_->folder == folder ? std::optional(study_->study) : std::nullopt;
  }

  void take(const Table& part) override { parts.push_back(part); }

  void tell(std::string_view note) override {
    const std::scoped_lock lock(mutex);
    if (!note.empty()) notes.emplace_back(note);
  }

  void show_progress(std::string_view line) override {
    if (cancelled) throw std::runtime_error("The call was cancelled.");
    const std::scoped_lock lock(mutex);
    progress = line;
  }

  std::atomic<bool> cancelled = false;
  std::vector<Table> parts;  // Read only after the end.
  std::mutex mutex;          // For the members below.
  std::vector<std::string> notes;
  std::string progress;

 private:
  std::optional<OpenStudy> study_;
};

Call::Call(std::vector<std::string> arguments, std::optional<OpenStudy> study)
    : results_(std::make_shared<Results>(std::move(study))) {
  std::packaged_task<void()> task([arguments = std::move(arguments), results = results_] {
    cli::run_for(*results, arguments, cli::all_commands());
  });
  end_ = task.get_future();
  std::thread(std::move(task)).detach();
}

bool Call::wait(double seconds) const {
  return end_.wait_for(std::chrono::duration<double>(seconds)) == std::future_status::ready;
}

void Call::cancel() { results_->cancelled = true; }

std::string Call::progress() const {
  const std::scoped_lock lock(results_->mutex);
  return results_->progress;
}

std::vector<std::string> Call::notes() const {
  const std::scoped_lock lock(results_->mutex);
  return results_->notes;
}

std::optional<Table> Call::table() const {
  end_.get();
  if (results_->parts.empty()) return std::nullopt;
  std::vector<std::shared_ptr<arrow::Table>> parts;
  for (const Table& part : results_->parts) parts.push_back(part.data);
  Table whole = results_->parts.front();
  whole.data = checked(arrow::ConcatenateTables(parts));
  return whole;
}

}  // namespace connote::python
