#include "pipeline/workers.h"

#include <fmt/format.h>
#include <tbb/global_control.h>
#include <tbb/info.h>
#include <tbb/parallel_for.h>
#include <tbb/parallel_pipeline.h>
#include <tbb/task_arena.h>

#include "parallel/in_parallel.h"
#include "read/duplicates.h"
#include "read/language.h"
#include "read/metadata.h"
#include "study/rows.h"
#include "study/study_writer.h"
#include "text/unicode.h"

namespace connote {
namespace {

// A shorter document takes too little time to report progress within it.
constexpr std::size_t kLongDocumentBytes = std::size_t{16} << 10;

// Empty if the document stays.
std::string_view reason_to_set_aside(const Document& document, const StudySettings& settings) {
  if (settings.method == Method::paper &&
      fold(metadata_value(document, "url")).find("video") != std::string::npos) {
    return "its URL contains \"video\"";
  }
  return !settings.keep_non_english && is_non_english(document.text) ? kLanguageReason : "";
}

void annotate_or_set_aside(Analysed& analysed, const StudySettings& settings, const Boilerplate& boilerplate,
                           const std::function<Annotation()>& annotate) {
  if (analysed.skip_reason.empty()) analysed.skip_reason = reason_to_set_aside(analysed.document, settings);
  if (!analysed.skip_reason.empty()) return;
  try {
    analysed.boilerplate = boilerplate.remove_from(analysed.document);
    in_parallel({[&] { analysed.annotation = annotate(); },
                 [&] { analysed.signature = duplicate_signature(analysed.document.text); }});
  } catch (const std::bad_alloc&) {
    // That is the machine's fault and not the document's, and another run may not meet it.
    throw std::runtime_error(
        fmt::format("Out of memory on {}. Try fewer ⟨threads⟩, or split it.", analysed.document.source));
  } catch (const std::exception& error) {
    analysed.skip_reason = fmt::format("cannot be analysed: {}", error.what());
  }
}

}  // namespace

int Workers::threads() const {
  return options_.threads > 0 ? static_cast<int>(options_.threads) : tbb::info::default_concurrency();
}

void Workers::sketch(const ShardInput& batch, std::vector<ArticleSketch>& sketches) const {
  const std::size_t first = sketches.size();
  sketches.resize(std::min(first + batch.documents.size(), kMostSurveyed));
  tbb::task_arena(threads()).execute([&] {
    tbb::parallel_for(first, sketches.size(), [&](std::size_t at) {
      sketches[at] = sketch_of(batch.documents[at - first].document);
    });
  });
}

void Workers::expect(const ShardInput& batch) {
  for (const Analysed& pending : batch.documents) copies_.expect(Copies::key_of(pending.document));
}

void Workers::run(const std::function<std::optional<ShardInput>()>& next,
                  std::vector<std::uint64_t> repeats) {
  boilerplate_.emplace(manifest_.settings.boilerplate_patterns, manifest_.settings.keep_boilerplate,
                       std::move(repeats));
  using Pending = std::shared_ptr<ShardInput>;
  const auto read = [&](tbb::flow_control& flow) {
    Pending batch;
    unless_failed([&] {
      if (std::optional<ShardInput> found = next()) batch = std::make_shared<ShardInput>(std::move(*found));
    });
    if (!batch) flow.stop();
    return batch;
  };
  const tbb::global_control workers(tbb::global_control::max_allowed_parallelism, threads());
  // Enough to keep every thread busy while one batch is read and another stored.
  const std::size_t batches_at_once = 2 + threads() / 2;
  tbb::task_arena(threads()).execute([&] {
    tbb::parallel_pipeline(
        batches_at_once, tbb::make_filter<void, Pending>(tbb::filter_mode::serial_in_order, read) &
                             tbb::make_filter<Pending, void>(tbb::filter_mode::parallel,
                                                             [&](const Pending& batch) { process(*batch); }));
  });
  if (failure_) std::rethrow_exception(failure_);
}

void Workers::advance(const Progress& step) {
  const std::scoped_lock lock(mutex_);
  progress_ = {std::min(progress_.done + step.done, 1.0), progress_.resumed + step.resumed,
               progress_.documents + step.documents};
  if (options_.on_progress && !failed_) options_.on_progress(progress_);
}

void Workers::process(ShardInput& batch) {
  const double share_of_byte = batch.share / std::max<std::size_t>(batch.bytes, 1);
  tbb::parallel_for(
      std::size_t{0}, batch.documents.size(),
      [&](std::size_t at) {
        Analysed& analysed = batch.documents[at];
        unless_failed([&] { analyse(analysed, share_of_byte * analysed.document.text.size()); });
      },
      tbb::simple_partitioner());
  if (batch.shard.number == 0)
    first_skipped_ = batch.documents[0].document.source + ": " + batch.documents[0].skip_reason;
  unless_failed([&] { commit(batch); });
}

void Workers::analyse(Analysed& analysed, double share) {
  std::atomic<double> reported = 0;
  const auto on_read = [&](double read) {
    reported += read;
    unless_failed([&] { advance({share * read}); });
    // This sets the document aside, but a run that has failed stores nothing more.
    if (failed_) throw std::runtime_error("the run has stopped");
  };
  const bool is_long = analysed.document.text.size() > kLongDocumentBytes;
  const std::uint64_t key = Copies::key_of(analysed.document);
  annotate_or_set_aside(analysed, manifest_.settings, *boilerplate_, [&] {
    return copies_.annotation_of(key, analysed.document,
                                 [&] { return annotate_(analysed.document, is_long ? on_read : OnRead()); });
  });
  if (analysed.skip_reason.empty()) has_documents_ = true;
  advance({share * std::max(1 - reported, 0.0), 0, 1});
}

// Another run of the same part may commit the shard first, and may then tidy away this one's drafts.
void Workers::commit(const ShardInput& batch) const {
  if (batch.shard.is_committed()) return;
  confirm_study(batch.shard.study, manifest_);
  try {
    store(batch.shard, batch.documents);
  } catch (const std::system_error&) {
    if (!batch.shard.is_committed()) throw;
  }
}

// Failures are kept and not thrown through TBB, which would cancel the loops of other documents without
// telling them, and so let a half-annotated shard be stored.
void Workers::unless_failed(const std::function<void()>& step) {
  try {
    if (!failed_) step();
  } catch (...) {
    if (!failed_.exchange(true)) failure_ = std::current_exception();
  }
}

}  // namespace connote
