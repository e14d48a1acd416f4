#include "pipeline/run.h"

#include <fmt/format.h>

#include <deque>
#include <utility>

#include "connote/error.h"
#include "study/completeness.h"
#include "study/study_writer.h"

namespace connote {
namespace {

// A part holds this much of its own input from the first reading, and reads the input again for any more.
constexpr std::size_t kHeldBytes = std::size_t{64} << 20;

ReadOptions without_study(const AnalyzeOptions& options) {
  if (options.study.empty()) throw InputError("Name a folder for the study with ⟨output⟩.");
  ReadOptions reading = options.read;
  reading.exclude.push_back(options.study);
  return reading;
}

double effort(const ShardInput& batch) { return static_cast<double>(batch.bytes + batch.documents.size()); }

// A shard that a part has yet to write.
struct Task {
  Shard shard;
  std::optional<ShardInput> held;
};

class Run {
 public:
  // It reads before the study is made, so that unusable input leaves no folder behind.
  Run(const AnalyzeOptions& options, const Manifest& manifest, const Annotate& annotate, Sharing sharing,
      Admit admit)
      : study_(options.study),
        admit_(std::move(admit)),
        reader_(options.inputs, without_study(options)),
        batches_(std::in_place, reader_, study_, admit_),
        first_(first_batch()),
        writer_(study_, manifest, sharing),
        workers_(options, writer_.manifest(), annotate) {}

  std::vector<std::string> run(std::optional<ArrayPart> part) {
    if (part || writer_.manifest().shards || seeks_repeats()) {
      compare_then_write(part);
    } else {
      write_while_reading();
    }
    writer_.tidy();
    return warnings_;
  }

 private:
  ShardInput first_batch() {
    std::optional<ShardInput> first = batches_->next();
    if (!first) throw EmptyInput("The input holds no documents.");
    return std::move(*first);
  }

  bool seeks_repeats() const { return !writer_.manifest().settings.keep_boilerplate; }

  // An addition may hold nothing but documents that are set aside.
  void refuse_if_nothing_was_analysed(bool resumed) {
    if (resumed || admit_ || workers_.has_documents()) return;
    writer_.discard();
    throw InputError(fmt::format("No document can be analysed. The first is {}.", workers_.first_skipped()));
  }

  std::optional<ShardInput> next() { return first_ ? std::exchange(first_, std::nullopt) : batches_->next(); }

  void write_while_reading() {
    bool resumed = false;
    workers_.run([&] {
      std::optional<ShardInput> batch;
      while ((batch = next()) && writer_.has(batch->shard)) {
        resumed = true;
        workers_.advance({batch->share, batch->share, batch->documents.size()});
      }
      return batch;
    });
    refuse_if_nothing_was_analysed(resumed);
    warnings_ = reader_.warnings();
    writer_.record_input(batches_->digests());
  }

  // Reads all of the input first, so that a run on other input is refused before it writes, and what is
  // repeated is known.
  void compare_then_write(std::optional<ArrayPart> part) {
    std::deque<Task> tasks = plan(part.value_or(ArrayPart()));
    warnings_ = reader_.warnings();
    writer_.record_input(batches_->digests());
    if (part) mark_parts(study_, part->count);
    if (resumed_documents_ > 0)
      workers_.advance({resumed_ / effort_, resumed_ / effort_, resumed_documents_});
    reader_.rewind();
    batches_.emplace(reader_, study_, admit_);
    workers_.run(
        [&]() -> std::optional<ShardInput> {
          if (tasks.empty()) return std::nullopt;
          ShardInput batch =
              tasks.front().held ? std::move(*tasks.front().held) : read_again(tasks.front().shard);
          tasks.pop_front();
          batch.share = effort(batch) / effort_;
          return batch;
        },
        find_repeats(std::exchange(sketches_, {})));
    if (!part) refuse_if_nothing_was_analysed(resumed_documents_ > 0);
  }

  std::deque<Task> plan(ArrayPart part) {
    std::deque<Task> tasks;
    std::size_t held = 0;
    while (std::optional<ShardInput> batch = next()) {
      workers_.advance({});
      if (seeks_repeats()) workers_.sketch(*batch, sketches_);
      const bool committed = writer_.has(batch->shard);
      if (part_of(batch->shard.number, part.count) % part.count != part.index % part.count) continue;
      effort_ += effort(*batch);
      if (committed) {
        resumed_ += effort(*batch);
        resumed_documents_ += batch->documents.size();
        continue;
      }
      workers_.expect(*batch);
      held += batch->weight + batch->documents.size() * sizeof(Analysed);
      tasks.push_back({batch->shard});
      if (held <= kHeldBytes) tasks.back().held = std::move(batch);
    }
    return tasks;
  }

  ShardInput read_again(const Shard& shard) {
    std::optional<ShardInput> batch;
    while ((batch = next()) && batch->shard.number < shard.number) workers_.advance({});
    if (!batch || batch->shard.digest != shard.digest)
      throw InputError(
          "The input changed during the run. Restore it and run again, or analyze into a new folder.");
    return std::move(*batch);
  }

  std::filesystem::path study_;
  Admit admit_;
  DocumentReader reader_;
  std::optional<Batches> batches_;
  std::optional<ShardInput> first_;
  StudyWriter writer_;
  Workers workers_;
  std::vector<ArticleSketch> sketches_;
  double effort_ = 0;   // Of all shards of the part.
  double resumed_ = 0;  // Of those that earlier runs wrote.
  std::size_t resumed_documents_ = 0;
  std::vector<std::string> warnings_;
};

}  // namespace

std::vector<std::string> run_pipeline(const AnalyzeOptions& options, const Manifest& manifest,
                                      const Annotate& annotate, std::optional<ArrayPart> part,
                                      const Admit& admit) {
  if (part && (part->count == 0 || part->index > part->count)) {
    throw InputError(
        fmt::format("There is no part {}/{}. ⟨shard I/N⟩ takes an I from 1 to N, or from 0 to N-1.",
                    part->index, part->count));
  }
  return Run(options, manifest, annotate, part ? Sharing::with_other_parts : Sharing::alone, admit).run(part);
}

}  // namespace connote
