#include <fmt/format.h>

#include <map>

#include "read/dates.h"
#include "read/lines.h"
#include "read/news/articles.h"
#include "read/pattern.h"
#include "text/word_set.h"

// An article ends with "Document" and its accession number. Above that, either each field has a code, such as
// HD for the headline, or the fields stand bare in a fixed order.
namespace connote {
namespace {

// Empty if the line is none. Its first word is in the language of the user's account.
std::string_view accession_number(std::string_view line) {
  static const Pattern kLine(R"((?:AN[\s\x{a0}]+)?\pL{2,12}[\s\x{a0}]+(\w{8}(?:19|20)\d{6}[a-z0-9]{9}))");
  constexpr std::size_t kLongestLine = 64;
  std::string_view number;
  if (line.size() <= kLongestLine) RE2::FullMatch(line, kLine, &number);
  return number;
}

// The date is written in the account's language too. After the day of loading, an accession number has it in
// base 36: the years since 1500, the month and the day.
std::string date_of(std::string_view written, std::string_view accession) {
  if (iso_date(written)) return std::string(written);
  const auto part = [&](std::size_t at, std::size_t size) {
    return std::stoi(std::string(accession.substr(at, size)), nullptr, 36);
  };
  return iso_date(fmt::format("{}-{}-{}", 1500 + part(16, 2), part(18, 1), part(19, 1)))
      .value_or(std::string(written));
}

struct Coded {
  std::string_view code;
  std::string_view value;
  bool is_set_off = false;  // By more than the one space that follows "IN" in a sentence.
};

std::optional<Coded> coded(std::string_view line) {
  static const Pattern kLine(R"(([A-Z]{2,3})([\s\x{a0}]+|$)(.*))");
  static const WordSet kCodes(
      "SE CLM HD BY CR WC PD ET SN SC NGC GC ED PG VOL LA CY LP TD CT RF ART CO IN NS RE IPC IPD PUB AN CX");
  Coded field;
  std::string_view gap;
  if (!RE2::FullMatch(line, kLine, &field.code, &gap, &field.value) || !kCodes.contains(field.code))
    return std::nullopt;
  field.is_set_off = gap != " ";
  return field;
}

bool has_code(Lines lines, std::string_view code) {
  return std::ranges::any_of(lines, [&](std::string_view line) {
    return line.starts_with(code) && coded(line) && coded(line)->code == code;
  });
}

Article read_coded(Lines lines) {
  static const Pattern kIndexTerm(R"(^\w+ : )");
  std::map<std::string_view, std::string> fields;
  std::string_view open;
  for (std::string_view line : lines) {
    const std::optional<Coded> field = coded(line);
    if (field && (open != "LP" || field->is_set_off || is_one_of(field->code, {"TD", "PUB", "IPC", "IPD"}) ||
                  RE2::PartialMatch(field->value, kIndexTerm))) {
      open = field->code == "TD" ? "LP" : field->code;
      line = field->value;
    }
    if (std::string& value = fields[open]; !line.empty())
      value.append(value.empty() ? "" : "\n\n").append(line);
  }
  Article article{fields["LP"], fields["HD"], fields["PD"], fields["SN"], fields["BY"]};
  for (const auto& [code, name] :
       {std::pair("SE", "section"), {"LA", "language"}, {"ART", "graphic"}, {"CX", "correction"}})
    article.add(name, fields[code]);
  return article;
}

// A section, the headline, a byline and a credit, of which only the headline is always there. Pages mark
// them.
void read_bare_heading(Lines lines, Article& article) {
  constexpr std::size_t kLongestHeading = 4;
  static const Pattern kByline(R"((?i:by) .*)");
  static const Pattern kNames(R"(\p{Lu}[\pL.'’-]+(?:(?:,? and|[,;])? \p{Lu}[\pL.'’-]*){1,5})");
  lines = lines.last(std::min(lines.size(), kLongestHeading));
  if (has_code(lines, "HD")) {
    const Article marked = read_coded(lines);
    article.title = marked.title.substr(0, marked.title.find("\n\n"));
    article.byline = marked.byline.substr(0, marked.byline.find("\n\n"));
    return;
  }
  if (lines.empty()) return;
  auto byline = std::find_if(lines.begin() + 1, lines.end(),
                             [](std::string_view line) { return RE2::FullMatch(line, kByline); });
  const bool follows_longer = lines.size() > 1 && lines.end()[-2].size() > lines.back().size();
  if (byline == lines.end() && follows_longer && RE2::FullMatch(lines.back(), kNames)) --byline;
  if (byline != lines.end()) article.byline = *byline;
  article.title = byline[-1];
}

// After the heading come the count of words, date, time, outlet, codes, language and copyright.
Article read_bare(Lines lines) {
  constexpr std::ptrdiff_t kMostFields = 10;
  static const Pattern kWords(R"([\d,.]+[\s\x{a0}]+\pL+)");
  static const Pattern kDate(R"(.{0,20}\b(?:19|20)\d\d\b.{0,30})");
  static const Pattern kTime(R"(\d\d?:\d\d.{0,10})");
  static const Pattern kRights(R"((?i)copyright|©|\(c\)|rights reserved)");
  static const Pattern kPublisher(R"((?:\S+ ){0,9}(?:\S*[\pL)]|Inc\.|Ltd\.|Co\.|Corp\.|L\.P\.|S\.A\.))");
  Article article;
  const auto words = std::ranges::adjacent_find(lines, [](std::string_view line, std::string_view next) {
    return RE2::FullMatch(line, kWords) && RE2::FullMatch(next, kDate);
  });
  if (words == lines.end()) return {std::string(text_of(lines))};
  read_bare_heading({lines.begin(), words}, article);
  article.date = leading_date(words[1]).empty() ? words[1] : leading_date(words[1]);
  auto body = words + 2;
  if (body != lines.end() && RE2::FullMatch(*body, kTime)) ++body;
  if (body != lines.end()) article.outlet = *body++;
  const auto limit = body + std::min(lines.end() - body, kMostFields);
  const auto rights =
      std::find_if(body, limit, [](std::string_view line) { return RE2::PartialMatch(line, kRights); });
  const auto language = std::find(body, rights, "English");
  body = rights != limit ? rights + 1 : language != limit ? language + 1 : body;
  auto end = lines.end();
  if (end - body > 1 && RE2::FullMatch(end[-1], kPublisher)) article.add("publisher", *--end);
  for (; body != end; ++body) article.text.append(article.text.empty() ? "" : "\n\n").append(*body);
  return article;
}

}  // namespace

std::optional<NewsExport> read_factiva(Lines lines) {
  static const Pattern kFound(R"(Results Found\s+(\d{1,9}))");
  NewsExport news;
  auto begin = lines.begin();
  const auto read = [](Lines own) {
    return has_code(own, "PD") && has_code(own, "SN") ? read_coded(own) : read_bare(own);
  };
  for (auto line = lines.begin(); line != lines.end(); ++line) {
    const std::string_view number = accession_number(*line);
    if (number.empty()) continue;
    Article& article = news.articles.emplace_back(read({begin, line}));
    article.date = date_of(article.date, number);
    article.add("accession_number", number);
    begin = line + 1;
  }
  if (std::ranges::all_of(news.articles, &std::string::empty, &Article::outlet)) return std::nullopt;
  const Lines rest(begin, lines.end());
  if (Article last = read(rest); !last.outlet.empty()) {
    news.articles.push_back(std::move(last));
    news.is_cut_short = true;
  }
  if (std::size_t found = 0; RE2::PartialMatch(text_of(rest), kFound, &found)) news.found = found;
  return news;
}

}  // namespace connote
