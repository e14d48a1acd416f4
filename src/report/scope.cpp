#include "report/scope.h"

#include <map>

#include "connote/error.h"
#include "corpus/filters/condition.h"
#include "table/builder.h"
#include "text/unicode.h"

namespace connote {
namespace {

constexpr std::size_t kMostLevels = 25;
constexpr int kMostMonthsInWeeks = 4;
constexpr int kMostMonths = 48;

std::vector<std::string> commonest_values(const StudyColumn& column, std::span<const DocumentId> documents) {
  std::map<std::string, std::size_t> counts;
  for (const DocumentId document : documents) ++counts[column.values[index_of(document)]];
  counts.erase("");
  std::vector<std::string> values = column_of(counts, [](const auto& entry) { return entry.first; });
  std::ranges::stable_sort(values, std::greater(), [&](const std::string& value) { return counts[value]; });
  return values;
}

// The unit that gives a readable number of steps. A few stray dates do not change it. Empty without dates.
std::string_view calendar_unit(const Corpus& corpus, std::span<const DocumentId> documents) {
  std::vector<std::string_view> dates =
      column_of(documents, [&](auto id) { return corpus.document(id).date; });
  std::erase(dates, "");
  if (dates.empty()) return "";
  std::ranges::sort(dates);
  const auto mostly = [&](std::size_t length) {
    return 2 * std::ranges::count_if(dates, [&](auto date) { return date.size() >= length; }) >
           std::ssize(dates);
  };
  const auto month_of = [](std::string_view date) {
    return 12 * std::stoi(std::string(date.substr(0, 4))) +
           (date.size() < 7 ? 0 : std::stoi(std::string(date.substr(5, 2))));
  };
  const std::size_t strays = dates.size() / 50;
  const int months = month_of(dates[dates.size() - 1 - strays]) - month_of(dates[strays]) + 1;
  if (months <= kMostMonthsInWeeks && mostly(10)) return "week";
  return months <= kMostMonths && mostly(7) ? "month" : "year";
}

std::optional<StudyColumn> period_of(const ReportScope& scope) {
  if (scope.works == 1 && scope.documents.size() > 1) return find_column(scope.corpus, "document.doc_id");
  if (scope.works == 1 || scope.own_casts) return find_column(scope.corpus, "place.part");
  const std::string_view unit = calendar_unit(scope.corpus, scope.documents);
  if (unit.empty()) return std::nullopt;
  StudyColumn column = find_column(scope.corpus, unit, ColumnScope::document);
  if (commonest_values(column, scope.documents).size() < 2) return std::nullopt;
  return column;
}

}  // namespace

ReportScope::ReportScope(const Corpus& corpus, ReportOptions wanted)
    : corpus(corpus),
      options(std::move(wanted)),
      scorer(corpus, {.dimensions = {"sentiment", "power", "agency"}, .method = options.method}, nullptr),
      selection(select(corpus, options.filters)) {
  std::map<DocumentId, std::size_t> clusters;  // With their words.
  std::size_t words_with_own_cast = 0;
  for (std::size_t at = 0; at < selection.documents.size(); ++at) {
    if (!selection.documents[at]) continue;
    const CorpusDocument& document = corpus.documents()[at];
    documents.push_back(static_cast<DocumentId>(at));
    if (document.own_cast && !clusters.contains(document.cluster)) own_works.push_back(document.cluster);
    clusters[document.cluster] += document.words;
    words += document.words;
    words_with_own_cast += document.own_cast ? document.words : 0;
  }
  works = clusters.size();
  std::ranges::stable_sort(own_works, std::greater(), [&](DocumentId work) { return clusters[work]; });
  own_casts = 2 * words_with_own_cast > words;
  // Among news, a long article has its own cast too, but is no work to choose.
  if (!own_casts) own_works.clear();
  has_sections = documents.size() == 1 && corpus.document(documents[0]).sections.size() > 1;
  if (!options.by.empty() || corpus.metadata_column("outlet") != nullptr) {
    by = find_column(corpus, options.by.empty() ? "outlet" : options.by, ColumnScope::document);
    if (options.no_text && by->name == "title")
      throw InputError("⟨by title⟩ would show the headlines that ⟨no-text⟩ leaves out. Use ⟨by doc_id⟩.");
    levels = commonest_values(*by, documents);
    if (levels.size() < 2) by.reset();
  }
  period = period_of(*this);
}

std::span<const std::string> ReportScope::shown_levels() const {
  return std::span(levels).first(by ? std::min(levels.size(), kMostLevels) : 0);
}

Question ReportScope::question() const {
  Question question = {.filters = options.filters};
  if (person) question.subjects.names = {std::to_string(index_of(*person))};
  return question;
}

ReportOptions narrowed_to(ReportOptions options, std::string_view work) {
  // Of several `=` on one column any one may hold, so the others would widen this one.
  std::erase_if(options.filters.where, [](const std::string& text) {
    const Condition condition(text);
    return fold(condition.column()) == "work" && condition.test() == Condition::Test::equal;
  });
  options.filters.where.push_back("work=" + std::string(work));
  return options;
}

std::string_view metadata_of(const Corpus& corpus, DocumentId document, std::string_view column) {
  const MetadataColumn* found = corpus.metadata_column(column);
  return found != nullptr ? found->values[index_of(document)] : std::string_view();
}

std::string qualified(const StudyColumn& column) {
  return (column.scope == ColumnScope::place ? "place." : "document.") + column.name;
}

}  // namespace connote
