#include "read/news/articles.h"

#include <fmt/format.h>

#include "read/html/fragment.h"
#include "read/lines.h"
#include "read/pattern.h"

namespace connote {
namespace {

class ArticleRecords : public RecordSource {
 public:
  ArticleRecords(NewsExport news, InputFile file) : news_(std::move(news)), file_(std::move(file)) {}

  std::optional<Record> next() override {
    static const Pattern kBy(R"(^(?i:by) )");
    if (given_ == news_.articles.size()) return std::nullopt;
    Article article = std::move(news_.articles[given_++]);
    RE2::Replace(&article.byline, kBy, "");
    Record record{.number = given_};
    if (article.text.empty()) record.problem = "the export lacks the article's full text";
    record.fields.emplace_back("text", std::move(article.text));
    article.others.insert(article.others.begin(), {{"title", article.title},
                                                   {"date", article.date},
                                                   {"outlet", article.outlet},
                                                   {"byline", article.byline}});
    for (const auto& [name, value] : article.others)
      record.fields.emplace_back(name, squeeze(without_markup(value, file_).value_or(value)));
    return record;
  }

  double fraction_read() const override { return static_cast<double>(given_) / news_.articles.size(); }

  std::string_view unit() const override { return "article"; }

  std::vector<std::string> warnings() const override {
    const std::size_t held = news_.articles.size();
    if (news_.stated && news_.stated != held) {
      return {fmt::format("the export says that it has {} articles, but {} are in it; download it again",
                          *news_.stated, held)};
    }
    if (news_.is_cut_short) return {"the export breaks off within its last article; download it again"};
    if (!news_.stated && news_.found > held)
      return {fmt::format("the export has {} of the {} articles that its search found", held, *news_.found)};
    return {};
  }

 private:
  NewsExport news_;
  InputFile file_;
  std::size_t given_ = 0;
};

}  // namespace

void Article::add(const std::string& name, std::string_view value) {
  if (trim(value).empty()) return;
  const auto field = std::ranges::find(others, name, &Fields::value_type::first);
  if (field == others.end()) {
    others.emplace_back(name, value);
  } else {
    field->second.append(" ").append(value);
  }
}

std::string_view text_of(Lines lines) {
  return lines.empty() ? std::string_view() : std::string_view(lines.front().begin(), lines.back().end());
}

std::string_view leading_date(std::string_view line) {
  static const Pattern kDate(
      R"(^(?:\pL{3,6}day,?[\s\x{a0}]+)?(\pL{3,9}\.?[\s\x{a0}]+\d\d?,?[\s\x{a0}]+\d{4}|\d\d?\.?[\s\x{a0}]+\pL{3,9}\.?,?[\s\x{a0}]+\d{4}|)"
      R"((?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec|Spring|Summer|Fall|Autumn|Winter)[a-z]*\.?,? \d{4}|\d{4}-\d\d-\d\d|\d\d?/\d\d?/\d{4})\b)");
  std::string_view date;
  RE2::PartialMatch(line, kDate, &date);
  return date;
}

std::optional<NewsExport> read_news_export(std::string_view text) {
  static const Pattern kSign(
      R"((?i)end of document|job number:|\d of \d+ doc|document \d+ of|proquest|publication (?:title|info):|\d{8}\w{9}\s*(?:[\r\n]|$))");
  if (!RE2::PartialMatch(text, kSign)) return std::nullopt;
  std::vector<std::string_view> lines = split_lines(text);
  std::ranges::transform(lines, lines.begin(), trim);
  std::erase(lines, "");
  for (const auto read : {read_nexis_uni, read_lexis_nexis, read_proquest, read_factiva}) {
    if (auto news = read(lines)) return news;
  }
  return std::nullopt;
}

bool has_ends_of_articles(std::string_view text) {
  static const Pattern kMark(
      R"((?m)^\s*(?:End of Document|Ende des Dokuments|Fin du document|\d+ of \d+ DOCUMENTS)\s*$)");
  int marks = 0;
  while (marks < 2 && RE2::FindAndConsume(&text, kMark)) ++marks;
  return marks == 2;
}

std::unique_ptr<RecordSource> records_of(NewsExport news, const InputFile& file) {
  if (std::ranges::all_of(news.articles, &std::string::empty, &Article::text))
    throw UnreadableFile(file,
                         "the export lists articles without their text; download them as full documents");
  return std::make_unique<ArticleRecords>(std::move(news), file);
}

}  // namespace connote
