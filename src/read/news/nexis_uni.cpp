#include <ranges>

#include "read/lines.h"
#include "read/news/nexis_fields.h"
#include "read/pattern.h"

// An article is its headline, outlet, date, copyright and fields, then "Body", the text, more fields and
// "End of Document". A cover sheet may list the articles first.
namespace connote {
namespace {

using Place = NexisField::Place;

bool is_end(std::string_view line) { return line == "End of Document"; }

bool is_of_cover(std::string_view line) {
  static const Pattern kKey(
      R"(^(?:Job Number|Client/Matter|Search Terms|Search Type|Narrowed by|Date and Time)\b)");
  return RE2::PartialMatch(line, kKey);
}

bool has_place(std::string_view line, Place place) {
  const auto field = nexis_field(line);
  return field && field->place == place;
}

bool ends_heading(std::string_view line) {
  return line == "Body" || is_copyright(line) || has_place(line, Place::head);
}

// Headline, outlet and date. After a cover sheet only the last line above the outlet is the headline.
void read_heading(Lines lines, bool follows_cover, Article& article) {
  const auto is_date = [](std::string_view line) { return !leading_date(line).empty(); };
  const auto after_date = std::ranges::find_if(lines | std::views::reverse, is_date).base();
  if (after_date != lines.begin()) {
    article.date = leading_date(after_date[-1]);
    lines = {lines.begin(), after_date - 1};
  }
  if (!lines.empty() && lines.back() == "Correction Appended") lines = lines.first(lines.size() - 1);
  if (lines.empty()) return;
  article.outlet = lines.back();
  lines = lines.first(lines.size() - 1);
  article.title = text_of(follows_cover && !lines.empty() ? lines.last(1) : lines);
}

// A field's value may run over several lines.
void read_fields(Lines lines, Article& article) {
  std::optional<NexisField> open;
  for (const std::string_view line : lines) {
    std::optional<NexisField> field = nexis_field(line);
    if (is_one_of(line, {"Graphic", "Notes", "Correction", "Classification"})) {
      field = NexisField{column_key(line), line.substr(line.size()), Place::foot};
    }
    const bool is_section = open && is_one_of(open->key, {"graphic", "notes", "correction"});
    if (field && (!is_section || field->place != Place::unknown)) {
      if (open) keep_field(*open, article);
      open = field;
    } else if (open) {
      open->value = {open->value.empty() ? line.begin() : open->value.begin(), line.end()};
    }
  }
  if (open) keep_field(*open, article);
}

// Where the fields below the text begin.
Lines::iterator foot_of(Lines body) {
  constexpr std::ptrdiff_t kLongestSection = 30;
  auto foot =
      std::ranges::find_if(body, [](std::string_view line) { return line.starts_with("Load-Date:"); });
  const auto classification =
      std::ranges::find(Lines(body.begin(), foot) | std::views::reverse, "Classification").base();
  if (classification != body.begin() && classification != body.end() && nexis_field(*classification))
    foot = classification - 1;
  return std::find_if(foot - std::min(foot - body.begin(), kLongestSection), foot, [](std::string_view line) {
    return is_one_of(line, {"Graphic", "Notes", "Correction"});
  });
}

Article read_article(Lines lines) {
  Article article;
  const auto body_mark = std::ranges::find(lines, "Body");
  const auto cover_end =
      std::ranges::find_if(Lines(lines.begin(), body_mark) | std::views::reverse, is_of_cover).base();
  const auto fields =
      std::find_if(cover_end == lines.end() ? cover_end : cover_end + 1, lines.end(), ends_heading);
  read_heading({cover_end, fields}, cover_end != lines.begin(), article);
  if (fields > body_mark) return article;
  read_fields({fields, body_mark}, article);
  if (body_mark == lines.end()) return article;
  const Lines body(body_mark + 1, lines.end());
  const auto foot = foot_of(body);
  set_body({body.begin(), foot}, article);
  read_fields({foot, body.end()}, article);
  return article;
}

}  // namespace

std::optional<NewsExport> read_nexis_uni(Lines lines) {
  static const Pattern kCount(R"((?:Documents?|Results?)[\s\x{a0}]*\((\d{1,9})\))");
  constexpr std::size_t kCoverHead = 12;
  NewsExport news;
  const Lines top = lines.first(std::min(lines.size(), kCoverHead));
  for (const std::string_view line : top) {
    if (std::size_t count = 0; RE2::FullMatch(line, kCount, &count)) news.stated = count;
  }
  const auto has_length = [](std::string_view line) {
    return line.starts_with("Length:") || line.starts_with("Load-Date:") || is_copyright(line);
  };
  const bool has_cover = news.stated && std::ranges::any_of(top, is_of_cover);
  if (!has_cover && !(std::ranges::any_of(lines, is_end) && std::ranges::count(lines, "Body") > 0 &&
                      std::ranges::any_of(lines, has_length)))
    return std::nullopt;
  for (auto begin = lines.begin(); begin != lines.end();) {
    const auto end = std::find_if(begin, lines.end(), is_end);
    if (end != lines.end() || std::find(begin, end, "Body") != end) {
      news.articles.push_back(read_article({begin, end}));
      news.is_cut_short = end == lines.end();
    }
    begin = end == lines.end() ? end : end + 1;
  }
  return news;
}

}  // namespace connote
