#include "pipeline/tasks.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "connote/error.h"
#include "text/digest.h"

namespace connote {

using Json = nlohmann::json;

static void to_json(Json& json, const Manifest& manifest) { json = manifest_text(manifest); }
static void from_json(const Json& json, Manifest& manifest) {
  manifest = parse_manifest(json.get<std::string>(), "").value();
}
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ReadOptions, text_column, id_column, date_column, outlet_column,
                                   date_order)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(TablePiece, file, first_row, rows)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(SplitTable, name, pieces, columns)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(RowRun, first_row, rows, shard, digest)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ClusterTask, kind, table, runs, study, manifest, model, roles, repeats)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(RowNotes, cut_short, marked_up, unread_dates, first_unread_date, garbled,
                                   doubts)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(TaskResult, weights, content, notes, digests, refusal, sketches)

namespace {

// CBOR, as a path need not be UTF-8.
std::string encode(const Json& json) {
  std::string bytes;
  Json::to_cbor(json, bytes);
  return bytes;
}

TaskResult weigh(const ClusterTask& task) {
  TaskResult result;
  for (const RowRun& run : task.runs) {
    SplitTableReader reader(task.table, run.first_row, run.rows);
    while (const std::optional<ReadResult> row = reader.next()) {
      result.weights.push_back(weight_of(*row));
      Digest digest;
      for (const auto& [column, cell] : reader.fields()) digest.add(column).add(cell);
      result.content += digest.value();
    }
    result.notes.add(reader.notes());
  }
  return result;
}

ShardInput read_shard(const ClusterTask& task, const RowRun& run) {
  SplitTableReader reader(task.table, run.first_row, run.rows);
  std::optional<ShardInput> batch = fill_shard(task.study, run.shard, [&] { return reader.next(); });
  if (!batch || batch->documents.size() != run.rows ||
      (!run.digest.empty() && run.digest != batch->shard.digest))
    throw InputError(fmt::format("The copy of the table in {} changed during the run.", task.study.string()));
  return std::move(*batch);
}

TaskResult digest(const ClusterTask& task) {
  TaskResult result;
  for (const RowRun& run : task.runs) {
    const ShardInput batch = read_shard(task, run);
    result.digests.push_back(batch.shard.digest);
    for (std::size_t at = 0;
         !task.manifest.settings.keep_boilerplate && at < run.rows && run.first_row + at < kMostSurveyed;
         ++at)
      result.sketches.push_back(sketch_of(batch.documents[at].document));
  }
  return result;
}

void write(const ClusterTask& task, unsigned threads, const Annotate& annotate) {
  const AnalyzeOptions options = {.threads = threads};
  auto run = task.runs.begin();
  Workers(options, task.manifest, annotate)
      .run(
          [&]() -> std::optional<ShardInput> {
            while (run != task.runs.end() && Shard{task.study, run->shard, run->digest}.is_committed()) ++run;
            if (run == task.runs.end()) return std::nullopt;
            return read_shard(task, *run++);
          },
          task.repeats);
}

TaskResult run_decoded(const Json& fields, std::string_view version, unsigned threads,
                       const std::function<Annotate(const ClusterTask&)>& annotator_for) {
  if (const std::string theirs = fields.at("version"); theirs != version) {
    throw InputError(fmt::format(
        "A worker has connote {} and the driver {}. Install the same on every machine.", version, theirs));
  }
  const auto task = fields.get<ClusterTask>();
  if (!read_manifest(task.study)) {
    throw InputError(
        fmt::format("A worker cannot see {}. Put the study on a file system that all machines share.",
                    task.study.string()));
  }
  if (task.kind == TaskKind::weigh) return weigh(task);
  if (task.kind == TaskKind::digest) return digest(task);
  write(task, threads, annotator_for(task));
  return {};
}

}  // namespace

std::string encode_task(const ClusterTask& task) {
  Json fields = task;
  fields["version"] = task.manifest.connote_version;
  return encode(fields);
}

TaskResult decode_result(std::string_view result) {
  const Json fields = Json::from_cbor(result);
  if (const std::string refusal = fields.at("refusal"); !refusal.empty()) throw InputError(refusal);
  return fields.get<TaskResult>();
}

std::string run_task(std::string_view task, std::string_view version, unsigned threads,
                     const std::function<Annotate(const ClusterTask&)>& annotator_for) {
  try {
    return encode(run_decoded(Json::from_cbor(task), version, threads, annotator_for));
  } catch (const InputError& error) {
    return encode(TaskResult{.refusal = error.what()});
  }
}

}  // namespace connote
