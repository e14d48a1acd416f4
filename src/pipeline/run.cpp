#include "pipeline/run.h"

#include <fmt/format.h>
#include <tbb/global_control.h>
#include <tbb/info.h>
#include <tbb/parallel_for.h>
#include <tbb/parallel_pipeline.h>
#include <tbb/task_arena.h>

#include <atomic>
#include <mutex>
#include <utility>

#include "connote/error.h"
#include "pipeline/batches.h"
#include "read/duplicates.h"
#include "read/language.h"
#include "read/metadata.h"
#include "study/rows.h"
#include "study/study_writer.h"
#include "text/unicode.h"

namespace connote {
namespace {

// Empty if the document stays.
std::string_view reason_to_set_aside(const Document& document, const StudySettings& settings) {
  if (settings.method == Method::paper &&
      fold(metadata_value(document, "url")).find("video") != std::string::npos) {
    return "its URL contains \"video\"";
  }
  return !settings.keep_non_english && is_non_english(document.text) ? kLanguageReason : "";
}

void analyse(Analysed& analysed, const StudySettings& settings, const Annotate& annotate) {
  if (analysed.skip_reason.empty()) analysed.skip_reason = reason_to_set_aside(analysed.document, settings);
  if (!analysed.skip_reason.empty()) return;
  try {
    analysed.annotation = annotate(analysed.document);
    analysed.signature = duplicate_signature(analysed.document.text);
  } catch (const std::bad_alloc&) {
    // That is the machine's fault and not the document's, and another run may not meet it.
    throw std::runtime_error(
        fmt::format("Out of memory on {}. Try fewer --threads, or split it.", analysed.document.source));
  } catch (const std::exception& error) {
    analysed.skip_reason = fmt::format("cannot be analysed: {}", error.what());
  }
}

// Failures are kept and not thrown through TBB, which would cancel the loops of other threads without telling
// them, and so let a half-annotated shard be stored.
class Run {
 public:
  Run(const AnalyzeOptions& options, const Manifest& manifest, const Annotate& annotate, Batches& batches,
      ShardInput first)
      : options_(options),
        settings_(manifest.settings),
        annotate_(annotate),
        batches_(batches),
        first_(std::move(first)),
        writer_(options.study, manifest) {}

  void run(std::size_t batches_at_once) {
    using Pending = std::shared_ptr<ShardInput>;
    const auto read = [&](tbb::flow_control& flow) {
      Pending batch;
      unless_failed([&] { batch = next_to_do(); });
      if (!batch) flow.stop();
      return batch;
    };
    tbb::parallel_pipeline(
        batches_at_once, tbb::make_filter<void, Pending>(tbb::filter_mode::serial_in_order, read) &
                             tbb::make_filter<Pending, void>(tbb::filter_mode::parallel,
                                                             [&](const Pending& batch) { process(*batch); }));
    if (failure_) std::rethrow_exception(failure_);
    if (!has_documents_) {
      writer_.discard();
      throw InputError(fmt::format("No document can be analysed. The first is {}.", first_skipped_));
    }
    writer_.finish(batches_.count(), batches_.hash());
  }

 private:
  std::shared_ptr<ShardInput> next_to_do() {
    while (std::optional<ShardInput> batch = first_ ? std::exchange(first_, std::nullopt) : batches_.next()) {
      if (!writer_.has(batch->shard)) return std::make_shared<ShardInput>(std::move(*batch));
      has_documents_ = true;
      advance({batch->share, batch->share, batch->documents.size()});
    }
    return nullptr;
  }

  void process(ShardInput& batch) {
    const auto analyse_one = [&](Analysed& analysed) {
      analyse(analysed, settings_, annotate_);
      if (analysed.skip_reason.empty()) has_documents_ = true;
      advance({batch.share * analysed.document.text.size() / std::max<std::size_t>(batch.bytes, 1), 0, 1});
    };
    tbb::parallel_for(
        std::size_t{0}, batch.documents.size(),
        [&](std::size_t at) { unless_failed([&] { analyse_one(batch.documents[at]); }); },
        tbb::simple_partitioner());
    if (batch.shard.number == 0)
      first_skipped_ = batch.documents[0].document.source + ": " + batch.documents[0].skip_reason;
    unless_failed([&] { store(batch.shard, batch.documents); });
  }

  void advance(const Progress& step) {
    const std::scoped_lock lock(mutex_);
    progress_ = {std::min(progress_.done + step.done, 1.0), progress_.resumed + step.resumed,
                 progress_.documents + step.documents};
    if (options_.on_progress) options_.on_progress(progress_);
  }

  void unless_failed(const std::function<void()>& step) {
    try {
      if (!failed_) step();
    } catch (...) {
      if (!failed_.exchange(true)) failure_ = std::current_exception();
    }
  }

  const AnalyzeOptions& options_;
  const StudySettings& settings_;
  const Annotate& annotate_;
  Batches& batches_;
  std::optional<ShardInput> first_;
  StudyWriter writer_;
  std::mutex mutex_;
  Progress progress_;
  std::atomic<bool> has_documents_ = false;
  std::string first_skipped_;
  std::atomic<bool> failed_ = false;
  std::exception_ptr failure_;
};

}  // namespace

std::vector<std::string> run_pipeline(const AnalyzeOptions& options, const Manifest& manifest,
                                      const Annotate& annotate) {
  if (options.study.empty()) throw InputError("Name a folder for the study with -o.");
  ReadOptions reading = options.read;
  reading.exclude.push_back(options.study);
  DocumentReader reader(options.inputs, reading);
  Batches batches(reader, options.study);
  // Before the study is made, so that unusable input leaves no folder behind.
  std::optional<ShardInput> first = batches.next();
  if (!first) throw InputError("The input holds no documents.");
  Run run(options, manifest, annotate, batches, std::move(*first));
  const int threads =
      options.threads > 0 ? static_cast<int>(options.threads) : tbb::info::default_concurrency();
  const tbb::global_control workers(tbb::global_control::max_allowed_parallelism, threads);
  // Enough to keep every thread busy while one batch is read and another stored.
  tbb::task_arena(threads).execute([&] { run.run(2 + threads / 2); });
  return reader.warnings();
}

}  // namespace connote
