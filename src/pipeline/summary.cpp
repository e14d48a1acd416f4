#include "pipeline/summary.h"

#include <fmt/format.h>

#include <map>

#include "corpus/filters/selection.h"
#include "corpus/scan.h"
#include "questions/export.h"
#include "text/wording.h"

namespace connote {
namespace {

std::string cast_note(std::size_t own, std::size_t documents) {
  if (own == 0) return "Names join across documents (⟨cast corpus⟩).";
  if (own == documents) return "Each work has its own cast (⟨cast work⟩).";
  return fmt::format(
      "Scripts, books and long texts have their own casts ({}); names join across the other {}. ⟨cast⟩ "
      "chooses one way for all.",
      counted(own, "document"), documents - own);
}

std::optional<std::string> skipped_note(const Table& skipped) {
  const std::vector<std::string> names = column_names(skipped);
  const std::size_t reason = std::ranges::find(names, "reason") - names.begin();
  std::map<std::string, std::size_t> counts;
  for_each_row(skipped, [&](std::span<const Cell> cells) { ++counts[cell_text(cells[reason])]; });
  if (counts.empty()) return std::nullopt;
  std::vector<std::pair<std::string, std::size_t>> reasons(counts.begin(), counts.end());
  std::ranges::stable_sort(reasons, std::greater(), &std::pair<std::string, std::size_t>::second);
  return fmt::format(
      "Set aside {}, listed in the table `skipped`: {}.{}{}", counted(row_count(skipped), "document"),
      listed(
          column_of(reasons, [](const auto& one) { return fmt::format("{} ({})", one.first, one.second); }),
          4),
      counts.contains(std::string(kDuplicateReason)) ? " ⟨keep-duplicates⟩ keeps copies." : "",
      counts.contains(std::string(kLanguageReason)) ? " ⟨keep-non-english⟩ keeps other languages." : "");
}

std::optional<std::string> boilerplate_note(const Corpus& corpus, const Selection& selection,
                                            std::size_t analysed) {
  if (corpus.is_first_format()) return std::nullopt;
  std::size_t words = 0;
  std::size_t documents = 0;
  for (const Shard& shard : corpus.shards()) {
    const Rows<BoilerplateRow> read = read_rows<BoilerplateRow>(shard, {"words"});
    for_each_document<BoilerplateRow>(corpus, selection, read.rows,
                                      [&](DocumentId, std::span<const BoilerplateRow> own) {
                                        documents += !own.empty();
                                        for (const BoilerplateRow& row : own) words += row.words;
                                      });
  }
  if (words == 0) return std::nullopt;
  return fmt::format(
      "Left out {} ({:.1f}%) of {} as credits, bylines, appeals, links and repeated notices, listed in the "
      "table `boilerplate`.{}",
      counted(words, "word"), 100.0 * words / (words + analysed), counted(documents, "document"),
      corpus.settings().keep_boilerplate ? "" : " ⟨keep-boilerplate⟩ keeps them.");
}

}  // namespace

std::vector<std::string> summarise(const Corpus& corpus) {
  const Selection selection = select(corpus, {});
  std::size_t documents = 0;
  std::size_t words = 0;
  std::size_t own_cast = 0;
  for (std::size_t at = 0; at < selection.documents.size(); ++at) {
    if (!selection.documents[at]) continue;
    ++documents;
    words += corpus.documents()[at].words;
    own_cast += corpus.documents()[at].own_cast;
  }
  std::vector<std::string> notes = {fmt::format("{} holds {} of {}.", corpus.folder().string(),
                                                counted(documents, "document"), counted(words, "word"))};
  if (const auto skipped = skipped_note(skipped_table(corpus, selection))) notes.push_back(*skipped);
  if (const auto left_out = boilerplate_note(corpus, selection, words)) notes.push_back(*left_out);
  notes.push_back(cast_note(own_cast, documents));
  return notes;
}

}  // namespace connote
