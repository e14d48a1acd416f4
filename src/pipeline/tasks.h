#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "pipeline/workers.h"
#include "read/split_table.h"
#include "study/manifest.h"

namespace connote {

// Rows of a table. Once the cuts are known they are a shard, and then have its number and, later, its digest.
struct RowRun {
  std::size_t first_row = 0;
  std::size_t rows = 0;
  std::size_t shard = 0;
  std::string digest;
};

// `weigh` gives what the cuts depend on, `digest` what the manifest and the search for repeats need, and
// `write` analyses and stores.
enum class TaskKind { weigh, digest, write };

// What a driver asks of a worker. It says all that its result depends on, so any attempt gives the same one.
struct ClusterTask {
  TaskKind kind{};
  SplitTable table;
  std::vector<RowRun> runs;
  std::filesystem::path study;
  Manifest manifest;
  std::filesystem::path model;
  Roles roles{};
  std::vector<std::uint64_t> repeats;  // Those of find_repeats, for `write`.
};

struct TaskResult {
  std::vector<std::size_t> weights;  // Of each row.
  std::uint64_t content = 0;         // A sum of hashes of the rows, and so the same in any order.
  RowNotes notes;
  std::vector<std::string> digests;  // Of each run.
  std::string refusal;
  std::vector<ArticleSketch> sketches;  // From `digest`.
};

std::string encode_task(const ClusterTask& task);
// Throws the InputError that the task met, if any.
TaskResult decode_result(std::string_view result);

// Runs an encoded task in a worker of this version of connote, and encodes its result.
std::string run_task(std::string_view task, std::string_view version, unsigned threads,
                     const std::function<Annotate(const ClusterTask&)>& annotator_for);

}  // namespace connote
