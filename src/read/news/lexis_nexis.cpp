#include "read/lines.h"
#include "read/news/nexis_fields.h"
#include "read/pattern.h"

// An article is "3 of 10 DOCUMENTS", its outlet, date and headline, fields in capitals, the text, more fields
// and the copyright.
namespace connote {
namespace {

using Place = NexisField::Place;

// The number of documents that the search found, if the line starts one.
std::optional<std::size_t> total_in(std::string_view line) {
  static const Pattern kMark(
      R"((?:FOCUS - )?\d+ of (\d{1,9}) DOCUMENTS?|Do[ck]ument \d+ (?:of|von) (\d{1,9}))");
  constexpr std::size_t kLongestMark = 50;
  std::optional<std::size_t> one;
  std::optional<std::size_t> other;
  if (line.size() <= kLongestMark) RE2::FullMatch(line, kMark, &one, &other);
  return one ? one : other;
}

// Text files are wrapped, with blank lines between paragraphs. Without any, each line is a paragraph.
std::vector<std::string_view> paragraphs_in(Lines lines) {
  std::vector<std::string_view> paragraphs;
  for (const std::string_view line : lines) {
    if (!paragraphs.empty() &&
        split_lines(std::string_view(paragraphs.back().end(), line.begin() + 1)).size() <= 2) {
      paragraphs.back() = {paragraphs.back().begin(), line.end()};
    } else {
      paragraphs.push_back(line);
    }
  }
  return paragraphs.size() > 1 ? paragraphs : std::vector(lines.begin(), lines.end());
}

std::optional<Place> place_of(std::string_view paragraph) {
  const auto field = nexis_field(paragraph);
  // "UPDATE:" is the date of loading in German, and starts paragraphs of articles too.
  if (field && field->key == "update" && leading_date(field->value).empty()) return std::nullopt;
  return field && field->in_capitals ? std::optional(field->place) : std::nullopt;
}

bool is_known_field(std::string_view paragraph) {
  return place_of(paragraph).value_or(Place::unknown) != Place::unknown;
}

// Reads the outlet, date and headline, and returns the rest.
Lines after_heading(Lines paragraphs, Article& article) {
  constexpr std::size_t kLongestHeading = 7;
  const Lines top = paragraphs.first(std::min(paragraphs.size(), kLongestHeading));
  const auto fields = std::ranges::find(top, Place::head, place_of);
  const auto date =
      std::find_if(top.begin(), fields, [](std::string_view one) { return !leading_date(one).empty(); });
  if (date != fields) article.date = leading_date(*date);
  const auto outlet = std::find_if_not(top.begin(), date, is_copyright);
  if (outlet != date) article.outlet = *outlet;
  const auto title = date != fields ? date + 1 : outlet != fields ? outlet + 1 : fields;
  // With no fields, the headline is one paragraph.
  const auto end =
      fields != top.end() ? fields : title + (title != top.end() && title + 1 != paragraphs.end() ? 1 : 0);
  article.title = text_of({title, end});
  return {end, paragraphs.end()};
}

// A field of an unknown name counts where a known one follows, as "WASHINGTON:" may start the text.
Lines after_head_fields(Lines paragraphs, Article& article) {
  std::size_t size = 0;
  for (std::size_t at = 0;
       at < paragraphs.size() && place_of(paragraphs[at]) && place_of(paragraphs[at]) != Place::foot; ++at) {
    if (is_known_field(paragraphs[at])) size = at + 1;
    if (paragraphs[at].starts_with("BODY:")) break;
  }
  for (const std::string_view paragraph : paragraphs.first(size))
    keep_field(*nexis_field(paragraph), article);
  return paragraphs.subspan(size);
}

Article read_article(Lines lines) {
  Article article;
  const std::vector<std::string_view> paragraphs = paragraphs_in(lines);
  const Lines rest = after_head_fields(after_heading(paragraphs, article), article);
  auto foot = std::ranges::find(rest, Place::foot, place_of);
  if (foot == rest.end() && !rest.empty() && is_copyright(rest.back())) --foot;
  while (foot != rest.begin() && is_known_field(foot[-1])) --foot;
  std::vector<std::string_view> body(rest.begin(), foot);
  if (const std::size_t head = rest.data() - paragraphs.data();
      head > 0 && paragraphs[head - 1].starts_with("BODY:")) {
    if (const std::string_view opening = nexis_field(paragraphs[head - 1])->value; !opening.empty())
      body.insert(body.begin(), opening);
  }
  set_body(body, article);
  for (; foot != rest.end(); ++foot) {
    if (place_of(*foot)) keep_field(*nexis_field(*foot), article);
  }
  return article;
}

// "Download Request: Selected Items: 1-10, 14"
std::optional<std::size_t> count_requested(std::string_view cover) {
  static const Pattern kRequest(R"(Request:[^\r\n]*:[\s\x{a0}]*(\d[\d, -]*)(?:[\r\n]|$))");
  static const Pattern kRange(R"((\d{1,9})(?: ?- ?(\d{1,9}))?)");
  std::string_view ranges;
  if (!RE2::PartialMatch(cover.substr(0, cover.find("Time Of Request")), kRequest, &ranges))
    return std::nullopt;
  std::size_t count = 0;
  std::size_t first = 0;
  for (std::optional<std::size_t> last; RE2::FindAndConsume(&ranges, kRange, &first, &last);)
    count += 1 + std::max(last.value_or(first), first) - first;
  return count;
}

}  // namespace

std::optional<NewsExport> read_lexis_nexis(Lines lines) {
  const auto starts_article = [](std::string_view line) { return total_in(line).has_value(); };
  auto mark = std::ranges::find_if(lines, starts_article);
  if (std::none_of(mark, lines.end(), [](std::string_view line) {
        return line.starts_with("LENGTH:") || line.starts_with("LÄNGE:") || line.starts_with("LOAD-DATE:");
      }))
    return std::nullopt;
  NewsExport news{.stated = count_requested(text_of({lines.begin(), mark})), .found = total_in(*mark)};
  while (mark != lines.end()) {
    const auto next = std::find_if(mark + 1, lines.end(), starts_article);
    news.articles.push_back(read_article({mark + 1, next}));
    mark = next;
  }
  return news;
}

}  // namespace connote
