#include "report/about.h"

#include <map>

#include "questions/export.h"
#include "scores/roster.h"
#include "study/study_writer.h"

namespace connote {
namespace {

std::string folder_name(const Corpus& corpus) { return canonical(corpus.folder()).filename().string(); }

std::string_view own_title(const ReportScope& scope, DocumentId document) {
  return scope.options.no_text ? "" : metadata_of(scope.corpus, document, "title");
}

// The number of documents that were set aside for each reason.
Json skipped_counts(const ReportScope& scope) {
  const Answer skipped = answer_of(skipped_table(scope.corpus, scope.selection), "");
  std::map<std::string, std::size_t> counts;
  for (const Json& row : skipped.rows) ++counts[skipped.text(row, "reason")];
  return std::vector<std::pair<std::string, std::size_t>>(counts.begin(), counts.end());
}

Json date_range(const ReportScope& scope) {
  std::vector<std::string_view> dates;
  for (const DocumentId id : scope.documents) {
    if (!scope.corpus.document(id).date.empty()) dates.push_back(scope.corpus.document(id).date);
  }
  return dates.empty() ? Json() : Json::array({std::ranges::min(dates), std::ranges::max(dates)});
}

}  // namespace

std::string title_of(const ReportScope& scope) {
  if (!scope.options.title.empty()) return scope.options.title;
  const std::string_view own = scope.documents.size() == 1 ? own_title(scope, scope.documents[0]) : "";
  return own.empty() ? folder_name(scope.corpus) : std::string(own);
}

Json works_of(const ReportScope& scope) {
  std::map<DocumentId, std::vector<DocumentId>> parts;
  for (const DocumentId id : scope.documents) parts[scope.corpus.document(id).cluster].push_back(id);
  Json works = Json::array();
  for (const DocumentId first : scope.own_works) {
    std::size_t words = 0;
    for (const DocumentId id : parts[first]) words += scope.corpus.document(id).words;
    const std::string_view work = scope.corpus.document(first).work;
    // The titles of a work's several files are those of its parts.
    const std::string_view title = parts[first].size() == 1 ? own_title(scope, parts[first][0]) : "";
    works.push_back({{"work", work}, {"title", title.empty() ? work : title}, {"words", words}});
  }
  return works;
}

Json about(const ReportScope& scope) {
  const StudySettings& settings = scope.corpus.settings();
  const UserTables& corrections = scope.corpus.user_tables();
  return {{"title", title_of(scope)},
          {"study", folder_name(scope.corpus)},
          {"version", CONNOTE_VERSION},
          {"analysedBy", read_manifest(scope.corpus.folder())->connote_version},
          {"documents", scope.documents.size()},
          {"words", scope.words},
          {"works", scope.works},
          {"people",
           Roster(scope.corpus, scope.selection, {}, 0, !scope.corpus.is_first_format()).subjects().size()},
          {"titles", works_of(scope)},
          {"ownCasts", scope.own_casts},
          {"dates", date_range(scope)},
          {"by", scope.by ? Json(scope.by->name) : Json()},
          {"levels", scope.by ? scope.levels.size() : 0},
          {"period", scope.period ? Json(scope.period->name) : Json()},
          {"where", scope.options.filters.where},
          {"mentioning", scope.options.filters.mentioning},
          {"top", scope.options.top},
          {"noText", scope.options.no_text},
          {"method", kMethodNames[index_of(scope.scorer.method())]},
          {"inContext", scope.scorer.leaves_out_self()},
          {"studyMethod", kMethodNames[index_of(settings.method)]},
          {"cast", kCastScopeNames[index_of(settings.cast)]},
          {"roles", settings.roles},
          {"keepDuplicates", settings.keep_duplicates},
          {"keepNonEnglish", settings.keep_non_english},
          {"keepBoilerplate", settings.keep_boilerplate},
          {"model", settings.model_hash},
          {"aliases", std::ranges::count(corrections.aliases, kAliasesFile, &AliasRow::file)},
          {"corrected", corrections.spots.size()},
          {"stated", corrections.people.size()},
          {"skipped", skipped_counts(scope)}};
}

}  // namespace connote
