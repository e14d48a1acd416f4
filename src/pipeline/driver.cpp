#include "pipeline/driver.h"

#include <fmt/format.h>

#include <random>

#include "connote/error.h"
#include "pipeline/tasks.h"
#include "study/study_writer.h"

namespace connote {
namespace fs = std::filesystem;
namespace {

constexpr std::string_view kTableName = "data";
constexpr std::size_t kRowsToWeigh = 50'000;
constexpr std::size_t kShardsToDigest = 64;
// A task writes one shard, or more where there would be over this many tasks.
constexpr std::size_t kMostWritingTasks = 4000;

// The shards of one copy of the table.
struct Layout {
  SplitTable table;
  std::vector<RowRun> shards;
  std::uint64_t content = 0;
  RowNotes notes;
};

class Driver {
 public:
  Driver(const AnalyzeOptions& options, const Manifest& manifest, const Cluster& cluster)
      : options_(options),
        cluster_(cluster),
        version_(manifest.connote_version),
        study_(fs::absolute(options.study)),
        draft_(study_ / fmt::format("{}draft-{:08x}", kWorkPrefix, std::random_device()())),
        writer_(study_, manifest) {}

  std::vector<std::string> run() {
    Layout layout;
    try {
      layout = settle_input();
    } catch (...) {
      std::error_code in_use;
      fs::remove_all(draft_, in_use);
      if (!writer_.manifest().shards && list_shards(study_).empty()) writer_.discard();
      throw;
    }
    std::erase_if(layout.shards,
                  [&](const RowRun& run) { return writer_.has({study_, run.shard, run.digest}); });
    run_tasks(TaskKind::write, layout.table, layout.shards, 1 + layout.shards.size() / kMostWritingTasks);
    writer_.tidy();
    return layout.notes.warnings(kTableName);
  }

 private:
  // An earlier run's copy of the same rows stands, as its shards follow the order that they had then.
  Layout settle_input() {
    const std::size_t rows = cluster_.write_table(draft_);
    Layout layout = lay_out(draft_, rows);
    const fs::path kept = study_ / fmt::format("{}rows-{:016x}", kWorkPrefix, layout.content);
    const bool resumes = fs::exists(kept);
    if (resumes) {
      fs::remove_all(draft_);
      layout = lay_out(kept, rows);
    }
    std::vector<std::string> digests;
    std::vector<ArticleSketch> sketches;
    for (TaskResult& result : run_tasks(TaskKind::digest, layout.table, layout.shards, kShardsToDigest)) {
      std::ranges::move(result.digests, std::back_inserter(digests));
      std::ranges::move(result.sketches, std::back_inserter(sketches));
    }
    repeats_ = find_repeats(sketches);
    for (RowRun& run : layout.shards) run.digest = digests.at(run.shard);
    if (!resumes) fs::rename(draft_, kept);
    try {
      writer_.record_input(digests);
    } catch (...) {
      if (!resumes) fs::remove_all(kept);
      throw;
    }
    layout.table.pieces = list_pieces(kept);
    return layout;
  }

  Layout lay_out(const fs::path& folder, std::size_t rows) const {
    Layout layout = {{std::string(kTableName), list_pieces(folder)}};
    if (layout.table.rows() != rows) {
      throw InputError(
          fmt::format("The workers wrote {} rows to {}, and {} are there. Put the study on a file system "
                      "that all machines share.",
                      rows, folder.string(), layout.table.rows()));
    }
    layout.table.columns = settle_columns(layout.table, options_.read);
    std::vector<RowRun> runs;
    for (const TablePiece& piece : layout.table.pieces) {
      for (std::size_t first = 0; first < piece.rows; first += kRowsToWeigh)
        runs.push_back({piece.first_row + first, std::min(kRowsToWeigh, piece.rows - first)});
    }
    std::size_t row = 0;
    std::size_t held = 0;
    for (const TaskResult& result : run_tasks(TaskKind::weigh, layout.table, runs, 1)) {
      layout.content += result.content;
      layout.notes.add(result.notes);
      for (const std::size_t weight : result.weights) {
        if (layout.shards.empty() || is_full(layout.shards.back().rows, held)) {
          layout.shards.push_back({.first_row = row, .shard = layout.shards.size()});
          held = 0;
        }
        ++layout.shards.back().rows;
        ++row;
        held += weight;
      }
    }
    if (row != rows) throw std::runtime_error(fmt::format("The workers read {} of {} rows.", row, rows));
    return layout;
  }

  std::vector<TaskResult> run_tasks(TaskKind kind, const SplitTable& table, std::span<const RowRun> runs,
                                    std::size_t runs_per_task) const {
    ClusterTask task = {.kind = kind,
                        .study = study_,
                        .manifest = writer_.manifest(),
                        .model = options_.model.empty() ? fs::path() : fs::absolute(options_.model),
                        .roles = options_.roles,
                        .repeats = repeats_};
    task.manifest.connote_version = version_;
    std::vector<std::string> tasks;
    for (std::size_t at = 0; at < runs.size(); at += runs_per_task) {
      const auto own = runs.subspan(at, std::min(runs_per_task, runs.size() - at));
      task.runs.assign(own.begin(), own.end());
      task.table = table.around(own.front().first_row, own.back().first_row + own.back().rows);
      tasks.push_back(encode_task(task));
    }
    if (tasks.empty()) return {};
    const std::vector<std::string> results = cluster_.run_tasks(tasks);
    if (results.size() != tasks.size())
      throw std::runtime_error(fmt::format("{} tasks gave {} results.", tasks.size(), results.size()));
    return column_of(results, decode_result);
  }

  const AnalyzeOptions& options_;
  const Cluster& cluster_;
  std::string version_;
  fs::path study_;
  fs::path draft_;
  StudyWriter writer_;
  std::vector<std::uint64_t> repeats_;
};

}  // namespace

std::vector<std::string> run_driver(const AnalyzeOptions& options, const Manifest& manifest,
                                    const Cluster& cluster) {
  if (options.study.empty()) throw InputError("Name a folder for the study.");
  if (!options.inputs.empty() || !options.read.meta.empty())
    throw InputError("On a cluster all input is in one table. Join the rest to it there.");
  return Driver(options, manifest, cluster).run();
}

}  // namespace connote
