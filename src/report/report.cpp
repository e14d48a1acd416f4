#include "report/report.h"

#include <map>

#include "analysis/export.h"
#include "report/assets.h"
#include "report/finding.h"
#include "report/page.h"
#include "report/sentences.h"
#include "report/side_by_side.h"
#include "report/sightings.h"
#include "study/study_writer.h"

namespace connote {
namespace {

// Sentences fill the file up to this size, but always get kLeastForSentences.
constexpr std::size_t kMostBytes = 14'000'000;
constexpr std::size_t kLeastForSentences = 4'000'000;

std::string folder_name(const Corpus& corpus) { return canonical(corpus.folder()).filename().string(); }

// A single book or script goes by its own title.
std::string title_of(const ReportScope& scope) {
  if (!scope.options.title.empty()) return scope.options.title;
  const MetadataColumn* titles = scope.corpus.metadata_column("title");
  const bool usable = titles != nullptr && scope.documents.size() == 1 && !scope.options.no_text;
  const std::string_view own = usable ? titles->values[index_of(scope.documents[0])] : "";
  return own.empty() ? folder_name(scope.corpus) : std::string(own);
}

// Who is mentioned most, then the differences, then the rest.
std::vector<Finding> findings_of(const ReportScope& scope, const ReportAnswers& answers) {
  std::vector<Finding> findings;
  find_about_people(scope, answers, findings);
  const std::size_t attention = findings.empty() ? 0 : 1;
  find_about_gender(answers, findings);
  std::ranges::stable_sort(std::span(findings).subspan(attention), std::greater(), &Finding::is_difference);
  return findings;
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

// What the page's head and its methods say.
Json about(const ReportScope& scope, const std::string& title) {
  const StudySettings& settings = scope.corpus.settings();
  const UserTables& corrections = scope.corpus.user_tables();
  return {{"title", title},
          {"study", folder_name(scope.corpus)},
          {"version", CONNOTE_VERSION},
          {"analysedBy", read_manifest(scope.corpus.folder())->connote_version},
          {"documents", scope.documents.size()},
          {"words", scope.words},
          {"works", scope.works},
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

}  // namespace

std::string report_html(const Corpus& corpus, const ReportOptions& options) {
  const ReportScope scope(corpus, options);
  const ReportAnswers answers = answer_all(scope);
  std::vector<Finding> findings;
  std::optional<SentenceSample> sample;
  run_side_by_side(
      {[&] { sample = sample_sightings(scope, answers); }, [&] { findings = findings_of(scope, answers); }});

  Page page = {title_of(scope), kReportScript};
  Json tables = answers;
  tables["ownVerbs"] = commonest_verbs(*sample);
  const Json report = {{"about", about(scope, page.title)}, {"findings", findings}, {"tables", tables}};
  page.data = embeddable(report);
  for (const Finding& finding : findings) page.fallback.push_back(finding.headline + ". " + finding.detail);
  const std::size_t budget = kMostBytes - std::min(html_of(page).size(), kMostBytes - kLeastForSentences);
  page.sentences = sentences_json(corpus, *sample, budget, options.no_text);
  return html_of(page);
}

}  // namespace connote
