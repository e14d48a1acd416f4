#include <ranges>

#include "read/lines.h"
#include "read/news/articles.h"
#include "read/pattern.h"
#include "text/word_set.h"

// An article is its headline and then fields, one of which is "Full text:".
namespace connote {
namespace {

struct Field {
  std::string key;  // As column_key gives it. Empty if the line is no field.
  std::string_view value;
};

Field field_in(std::string_view line) {
  static const WordSet kKeys(
      "abstract abstractsummary links fulltext author publicationinfo subject businessindexingterm location "
      "people "
      "companyorganization identifierkeyword classification product ethnicity credit caption illustration "
      "title "
      "publicationtitle volume issue pages firstpage numberofpages publicationyear publicationdate year "
      "section column "
      "dateline publisher placeofpublication countryofpublication publicationsubject issn eissn coden "
      "sourcetype "
      "languageofpublication documenttype documentfeature doi accessionnumber proquestdocumentid documenturl "
      "url copyright "
      "lastupdated database");
  constexpr std::size_t kLongestKey = 32;
  const std::size_t colon = line.substr(0, kLongestKey).find(':');
  if (colon == std::string_view::npos) return {};
  std::string key = column_key(line.substr(0, colon));
  return kKeys.contains(key) ? Field{std::move(key), trim(line.substr(colon + 1))} : Field();
}

bool is_field(std::string_view line) { return !field_in(line).key.empty(); }

// These never start a line of an article, as "Location:" may.
bool is_citation(std::string_view line) {
  return is_one_of(field_in(line).key, {"publicationtitle", "publicationyear", "publicationdate",
                                        "proquestdocumentid", "documenturl"});
}

bool is_divider(std::string_view line, NewsExport& news) {
  static const Pattern kNumber(R"(Document \d+ of (\d{1,9}))");
  constexpr std::size_t kRuleWidth = 60;
  if (std::size_t count = 0; line.starts_with("Document ") && RE2::FullMatch(line, kNumber, &count)) {
    news.stated = count;
    return true;
  }
  return line.size() == kRuleWidth && line.find_first_not_of('_') == std::string_view::npos;
}

void keep_field(const Field& field, Article& article) {
  if (field.key == "title") article.title = field.value;
  if (field.key == "publicationdate" || (field.key == "publicationyear" && article.date.empty())) {
    const std::string_view date = leading_date(field.value);
    article.date = date.empty() ? field.value : date;
  }
  // "Toronto Star; Toronto, Ont."
  if (field.key == "publicationtitle") article.outlet = field.value.substr(0, field.value.find(';'));
  if (field.key == "author" || (field.key == "credit" && article.byline.empty()))
    article.byline = field.value;
  if (field.key == "documenturl") article.add("url", field.value);
  if (field.key == "languageofpublication") article.add("language", field.value);
  if (field.key == "sourcetype") article.add("publication_type", field.value);
  if (field.key == "caption" || field.key == "illustration") article.add("graphic", field.value);
  if (field.key == "section") article.add("section", field.value);
}

Article read_article(Lines lines) {
  Article article{.title = std::string(is_field(lines.front()) ? "" : lines.front())};
  const auto start =
      std::ranges::find(lines, "fulltext", [](std::string_view line) { return field_in(line).key; });
  auto foot = std::find_if(start, lines.end(), is_citation);
  while (foot - start > 1 && is_field(foot[-1])) --foot;
  for (const Lines fields : {Lines(lines.begin(), start), Lines(foot, lines.end())}) {
    for (const std::string_view line : fields) keep_field(field_in(line), article);
  }
  if (start == lines.end()) return article;
  // A line is a paragraph, however short.
  std::vector<std::string_view> paragraphs(start, foot);
  paragraphs.front() = field_in(*start).value;
  for (const std::string_view paragraph : paragraphs)
    article.text.append(article.text.empty() ? "" : "\n\n").append(paragraph);
  if (article.text == "Not available.") article.text.clear();
  return article;
}

}  // namespace

std::optional<NewsExport> read_proquest(Lines lines) {
  const auto has = [](Lines some, std::initializer_list<std::string_view> keys) {
    return std::ranges::any_of(some,
                               [&](std::string_view line) { return is_one_of(field_in(line).key, keys); });
  };
  if (!has(lines, {"proquestdocumentid"}) &&
      !(has(lines, {"fulltext"}) && has(lines, {"publicationtitle", "publicationinfo"})))
    return std::nullopt;
  NewsExport news;
  auto begin = lines.begin();
  const auto add_until = [&](Lines::iterator end) {
    const Lines own(begin, end);
    if (has(own, {"proquestdocumentid", "fulltext", "publicationtitle"}))
      news.articles.push_back(read_article(own));
  };
  for (auto line = lines.begin(); line != lines.end(); ++line) {
    const bool is_last = line->starts_with("Database:") && line != begin && is_field(line[-1]);
    if (!is_last && !is_divider(*line, news)) continue;
    add_until(line);
    begin = line + 1;
  }
  add_until(lines.end());
  return news;
}

}  // namespace connote
