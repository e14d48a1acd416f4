#include "pipeline/addition.h"

#include <fmt/format.h>

#include <unordered_map>
#include <unordered_set>

#include "connote/error.h"
#include "study/completeness.h"
#include "study/rows.h"
#include "study/study_writer.h"
#include "text/digest.h"

namespace connote {
namespace fs = std::filesystem;
namespace {

// Whether a stored text is this one, perhaps with some of it blanked.
bool is_stored_form(const DocumentRow& stored, std::string_view text) {
  if (OffsetIndex(text).code_points({0, static_cast<std::uint32_t>(text.size())}).end != stored.length)
    return false;
  std::size_t at = 0;
  return std::ranges::all_of(stored.text, [&](char byte) {
    if (byte == ' ') return true;
    at = text.find(byte, at);
    return at++ != std::string_view::npos;
  });
}

// The documents that a study has, or has set aside.
class KnownDocuments {
 public:
  explicit KnownDocuments(std::span<const Shard> shards) {
    for (const Shard& shard : shards) {
      const Rows<DocumentRow> documents = read_rows<DocumentRow>(shard, {"text"});
      for (const DocumentRow& row : documents.rows)
        by_id_.emplace(row.doc_id, Stored{&shard, Digest().add(row.text).value()});
      const Rows<SkippedRow> skipped = read_rows<SkippedRow>(shard, {"reason"});
      for (const SkippedRow& row : skipped.rows) by_id_.emplace(row.doc_id, Stored());
    }
  }

  // Throws InputError for a known id with another text.
  bool is_new(const ReadResult& result) {
    const std::string& id = std::visit([](const auto& one) -> const std::string& { return one.id; }, result);
    const auto known = by_id_.find(id);
    const auto* document = std::get_if<Document>(&result);
    if (known != by_id_.end() && document && !has_text(known->second, *document)) {
      throw InputError(fmt::format(
          "{}: the study has a document \"{}\" with another text. Give the new one an id of its own.",
          document->source, id));
    }
    (known == by_id_.end() ? added : passed_over).insert(id);
    return known == by_id_.end();
  }

  std::unordered_set<std::string> added;
  std::unordered_set<std::string> passed_over;

 private:
  struct Stored {
    const Shard* shard = nullptr;  // Null if it was set aside, and has no text.
    std::uint64_t digest = 0;
  };

  static bool has_text(const Stored& stored, const Document& document) {
    if (!stored.shard || stored.digest == Digest().add(document.text).value()) return true;
    const Rows<DocumentRow> read = read_rows<DocumentRow>(*stored.shard, {"text", "length"});
    return is_stored_form(*std::ranges::find(read.rows, document.id, &DocumentRow::doc_id), document.text);
  }

  std::unordered_map<std::string, Stored> by_id_;
};

// Puts the files of the addition's shards after the study's own, and returns their digests.
std::vector<std::string> copy_shards(const fs::path& addition, const fs::path& study, std::size_t first) {
  const std::vector<Shard> shards = list_shards(addition);
  for (const fs::directory_entry& table : fs::directory_iterator(addition)) {
    if (!table.is_directory()) continue;
    const std::string name = table.path().filename().string();
    for (const Shard& shard : shards) {
      const fs::path file = Shard{study, first + shard.number, shard.digest}.file(name);
      fs::create_directory(file.parent_path());
      std::error_code no_links;
      fs::create_hard_link(shard.file(name), file, no_links);
      if (no_links) fs::copy_file(shard.file(name), file);
    }
  }
  return column_of(shards, &Shard::digest);
}

}  // namespace

std::vector<std::string> add_to_study(const AnalyzeOptions& options, const Manifest& manifest,
                                      const Annotate& annotate) {
  const fs::path& study = options.study;
  finished_manifest(study, shards_in_force(study));
  StudyWriter writer(study, manifest);
  const std::vector<Shard> shards = shards_in_force(study);
  writer.undo_addition();
  KnownDocuments known(shards);

  AnalyzeOptions inner = options;
  inner.study = addition_folder(study, writer.manifest());
  inner.read.exclude.push_back(study);
  std::vector<std::string> notes;
  try {
    notes = run_pipeline(inner, manifest, annotate, std::nullopt,
                         [&](const ReadResult& result) { return known.is_new(result); });
  } catch (const EmptyInput&) {
    if (known.passed_over.empty()) throw;
    writer.tidy();
    return {"The study has all these documents already."};
  }
  std::vector<std::string> digests = column_of(shards, &Shard::digest);
  std::ranges::copy(copy_shards(inner.study, study, shards.size()), std::back_inserter(digests));
  writer.record_addition(digests);
  writer.tidy();
  notes.insert(notes.begin(), fmt::format("Documents added: {}. Passed over, as the study had them: {}.",
                                          known.added.size(), known.passed_over.size()));
  return notes;
}

}  // namespace connote
