#include "connote/report.h"

#include "connote/error.h"
#include "parallel/in_parallel.h"
#include "report/about.h"
#include "report/assets.h"
#include "report/finding.h"
#include "report/highlights.h"
#include "report/page.h"
#include "report/sentences.h"
#include "study/study_writer.h"
#include "table/whole_file.h"
#include "text/unicode.h"

namespace connote {
namespace {

// Sentences fill the file up to this size, but always get kLeastForSentences.
constexpr std::size_t kMostBytes = 14'000'000;
constexpr std::size_t kLeastForSentences = 4'000'000;
// Works get parts of their own until their tables are this large, or there are this many.
constexpr std::size_t kMostBytesOfWorks = 6'000'000;
constexpr std::size_t kMostWorks = 50;
// Each question about a work also passes over everyone in the study, so a large study gets fewer.
constexpr std::size_t kMostWorksTimesPeople = 10'000'000;

// The whole of what a report covers, or one of its works. Adds the part's sample to the others.
Json part_of(const ReportAnswers& answers, std::string_view work, std::vector<SentenceSample>& samples) {
  Json tables = answers.all();
  std::array<std::vector<Finding>, kFinders.size()> found;
  Json facts;
  std::vector<std::function<void()>> jobs = {[&] { samples.push_back(sample_highlights(answers)); },
                                             [&] { facts = about(answers.scope()); }};
  for (std::size_t at = 0; at < found.size(); ++at)
    jobs.emplace_back([&, at] { found[at] = kFinders[at](answers); });
  in_parallel(jobs);
  tables["ownVerbs"] = commonest_verbs(answers.scope(), samples.back());
  Json findings = Json::array();
  for (const std::vector<Finding>& some : found) std::ranges::copy(some, std::back_inserter(findings));
  return {{"work", work}, {"about", facts}, {"findings", findings}, {"tables", std::move(tables)}};
}

void add_works(const ReportScope& whole, Json& parts, std::vector<SentenceSample>& samples) {
  const std::size_t most =
      std::min(kMostWorks, kMostWorksTimesPeople / (whole.corpus.identities().size() + 1));
  std::size_t bytes = 0;
  for (const DocumentId first : whole.own_works) {
    if (bytes > kMostBytesOfWorks || parts.size() > most) return;
    const std::string_view work = whole.corpus.document(first).work;
    parts.push_back(part_of(ReportAnswers({whole.corpus, narrowed_to(whole.options, work)}), work, samples));
    bytes += embeddable(parts.back()).size();
  }
}

}  // namespace

std::string report(const Study& study, const ReportOptions& options) {
  const Corpus& corpus = study.corpus();
  const ReportAnswers answers({corpus, options});
  std::vector<SentenceSample> samples;
  Json parts = Json::array({part_of(answers, "", samples)});
  if (answers.scope().works > 1) add_works(answers.scope(), parts, samples);

  Page page = {title_of(answers.scope()), kReportScript, embeddable(parts)};
  for (const Json& finding : parts[0]["findings"])
    page.fallback.push_back(finding["headline"].get<std::string>() + ". " +
                            finding["detail"].get<std::string>());
  const std::size_t budget = kMostBytes - std::min(html_of(page).size(), kMostBytes - kLeastForSentences);
  page.sentences = sentences_json(corpus, samples, budget, options.no_text);
  return html_of(page);
}

void write_report(const Study& study, const std::filesystem::path& path, const ReportOptions& options) {
  if (const std::string extension = fold(path.extension().string());
      !extension.empty() && extension != ".html" && extension != ".htm") {
    throw InputError("A report is an HTML file, and " + path.string() + " is not. End the name in .html.");
  }
  WholeFile file(path);
  file.write(report(study, options));
  file.commit();
}

}  // namespace connote
