#include "read/tables/columns.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

#include <cmath>
#include "read/dates.h"
#include "read/lines.h"
#include "read/pattern.h"

namespace connote {
namespace {

using Names = std::initializer_list<std::string_view>;

constexpr Names kTextNames = {"content",      "body",       "full_text", "article",         "article_text",
                              "article_body", "body_text",  "main_text", "fields.bodyText", "fields.body",
                              "story",        "transcript", "script",    "document"};

// The columns of some rows, with how much text each holds.
class Survey {
 public:
  Survey(const InputFile& file, std::span<const Record> sample) : file_(file), sample_(sample) {
    for (const Record& record : sample) {
      for (const auto& [name, value] : record.fields) {
        const auto [words, is_new] = words_.try_emplace(name);
        if (is_new) names_.push_back(name);
        if (!trim(value).empty()) words->second += (1.0 + std::ranges::count(value, ' ')) / sample.size();
      }
    }
  }

  // The column that the user names with a flag, if they do.
  std::string flagged(const std::string& name, std::string_view flag) const {
    if (name.empty()) return "";
    if (const auto found = column_named(names_, name)) return names_[*found];
    throw InputError(fmt::format("{}: {} names \"{}\", but the columns are: {}", file_.name, flag, name,
                                 fmt::join(names_, ", ")));
  }

  std::vector<std::string> named(Names names) const {
    std::vector<std::string> found;
    for (const std::string_view name : names) {
      if (const auto column = column_named(names_, name)) found.push_back(names_[*column]);
    }
    return found;
  }

  std::string first_filled(Names names) const {
    const std::vector<std::string> found = named(names);
    const auto filled =
        std::ranges::find_if(found, [&](const std::string& name) { return words_.at(name) > 0; });
    return filled != found.end() ? *filled : "";
  }

  bool has_named_text() const {
    return !named({"text"}).empty() || !prose_among(named(kTextNames), 1).empty();
  }

  std::string text_column() const {
    if (const auto plain = named({"text"}); !plain.empty()) return plain.front();
    std::vector<std::string> candidates = prose_among(named(kTextNames), 1);
    // The Guardian's API gives an article both with and without its markup.
    if (std::ranges::count(candidates, "fields.bodyText") > 0) std::erase(candidates, "fields.body");
    if (candidates.empty()) {
      candidates = prose_among(names_, kWordsOfProse);
      refuse_listing(candidates);
    }
    if (candidates.empty() && names_.size() == 1) candidates = names_;
    if (candidates.size() == 1) return candidates.front();
    if (candidates.empty()) {
      throw UnreadableFile(
          file_, fmt::format("no column holds text; name one with ⟨text-column⟩. The columns are: {}",
                             fmt::join(names_, ", ")));
    }
    throw InputError(fmt::format("{}: the text could be in {}; choose with ⟨text-column⟩", file_.name,
                                 fmt::join(candidates, " or ")));
  }

  std::string date_column() const {
    const auto has_date = [&](const std::string& column) {
      return std::ranges::any_of(sample_, [&](const Record& record) {
        return iso_date(record.value(column), DateOrder::day_first).has_value();
      });
    };
    if (const auto plain = named({"date"}); !plain.empty()) return plain.front();
    const auto found = named({"published_at", "published", "publish_date", "published_date",
                              "publication_date", "date_published", "date_publish", "pub_date",
                              "webPublicationDate", "datetime", "timestamp", "created_at"});
    const auto dated = std::ranges::find_if(found, has_date);
    return dated != found.end() ? *dated : "";
  }

  // Dates at midnight that are all whole days in milliseconds are not seconds by chance.
  bool is_in_milliseconds(const std::string& column) const {
    constexpr double kMillisecondsInDay = 86'400'000;
    bool whole_days = !column.empty();
    for (const Record& record : sample_) {
      const std::string_view cell = record.value(column);
      if (is_missing(cell)) continue;
      if (is_only_milliseconds(cell)) return true;
      whole_days &= std::fmod(parse_number(cell).value_or(1), kMillisecondsInDay) == 0;
    }
    return whole_days && std::ranges::any_of(sample_, [&](const Record& record) {
             return parse_number(record.value(column)).value_or(0) != 0;
           });
  }

 private:
  static constexpr double kWordsOfProse = 3;
  static constexpr double kClearLead = 4;

  // The columns with at least that many words a row, but for those that another far outweighs.
  std::vector<std::string> prose_among(std::vector<std::string> columns, double least_words) const {
    double most = 0;
    for (const std::string& column : columns) most = std::max(most, words_.at(column));
    std::erase_if(columns, [&](const std::string& column) {
      return words_.at(column) * kClearLead < most || words_.at(column) < least_words - 0.5;
    });
    return columns;
  }

  // Search results have addresses, and nothing much longer than a headline.
  void refuse_listing(const std::vector<std::string>& prose) const {
    const std::string address = first_filled({"url", "link", "web_url"});
    const std::string headline = first_filled({"title", "headline", "webTitle", "headline.main"});
    if (address.empty() || (!prose.empty() && std::ranges::count(prose, headline) == 0)) return;
    throw UnreadableFile(
        file_,
        fmt::format("it lists articles without their text. `connote collect {} -o pages` saves the pages in "
                    "its column {}. To analyse {}, add ⟨text-column {}⟩",
                    file_.name, address, headline.empty() ? "a column" : "only the headlines",
                    headline.empty() ? "NAME" : headline));
  }

  const InputFile& file_;
  std::span<const Record> sample_;
  std::vector<std::string> names_;
  std::unordered_map<std::string, double> words_;  // In an average row.
};

bool has_time_of_day(std::string_view date) {
  return date.find(':') != std::string_view::npos && date.find("00:00:00") == std::string_view::npos;
}

// The name under which a column that has no role is kept.
std::string plain_name(const std::string& column) {
  std::string key = column_key(column);
  if (is_one_of(key, {"title", "url", "work"})) return key;
  return is_one_of(key, {"text", "docid", "id", "date", "outlet"}) ? "input_" + column : column;
}

}  // namespace

bool is_missing(std::string_view cell) {
  return is_one_of(trim(cell),
                   {"", "NA", "N/A", "n/a", "#N/A", "NaN", "nan", "NaT", "NULL", "null", "None", "\\N"});
}

bool is_row_of_data(RecordSource& records, const ReadOptions& options) {
  constexpr int kRowsCompared = 50;
  const std::vector<std::string> header = records.header();
  static const Pattern kSentence(R"re(\S+ .*\pL\pL[.!]["”']?|\S+(?: \S+){7,}[^?])re");
  const auto has = [&](std::string_view name) { return column_named(header, name).has_value(); };
  if (!options.text_column.empty())
    return !has(options.text_column) && options.text_column.starts_with("column_");
  if (std::ranges::any_of(kTextNames, has) ||
      std::ranges::any_of(Names{"text", "id", "date", "title", "url"}, has))
    return false;
  // A name is not among its column's values, as an outlet or a label is.
  for (int row = 0; row < kRowsCompared && header.size() > 1; ++row) {
    const std::optional<Record> record = records.next();
    if (!record) break;
    const auto repeats_name = [](const auto& field) {
      return field.first == field.second && !parse_number(field.first);
    };
    if (std::ranges::any_of(record->fields, repeats_name)) return true;
  }
  return std::ranges::any_of(header, [](const std::string& cell) {
    const auto date = iso_date(cell, DateOrder::day_first);
    return RE2::FullMatch(cell, kSentence) || cell.starts_with("http") ||
           (date && std::ranges::count(*date, '-') == 2);
  });
}

std::optional<std::string> date_of(const Record& record, const Columns& columns) {
  constexpr double kFirstSerial = 10'000;  // A smaller number is a year.
  const std::string_view cell = record.value(columns.date);
  if (auto date = columns.in_milliseconds ? date_of_milliseconds(cell) : std::nullopt) return date;
  if (const double days = record.from_1904 ? parse_number(cell).value_or(0) : 0;
      days >= kFirstSerial && days < 10 * kFirstSerial)
    return date_of_serial(std::floor(days), true);
  return iso_date(cell, columns.date_order);
}

Columns find_metadata_columns(const InputFile& file, std::span<const Record> sample,
                              const ReadOptions& options) {
  const Survey survey(file, sample);
  Columns columns{.date = survey.flagged(options.date_column, "⟨date-column⟩"),
                  .outlet = survey.flagged(options.outlet_column, "⟨outlet-column⟩")};
  if (columns.date.empty()) columns.date = survey.date_column();
  columns.in_milliseconds = survey.is_in_milliseconds(columns.date);
  if (const auto plain = survey.named({"outlet"}); columns.outlet.empty() && !plain.empty())
    columns.outlet = plain.front();
  if (columns.outlet.empty()) {
    columns.outlet = survey.first_filled({"source.name", "publication", "publisher", "newspaper", "source",
                                          "source_domain", "site_name", "site", "media_name", "domain"});
  }
  return columns;
}

Columns find_columns(const InputFile& file, std::span<const Record> sample, const ReadOptions& options) {
  const Survey survey(file, sample);
  Columns columns = find_metadata_columns(file, sample, options);
  columns.text = survey.flagged(options.text_column, "⟨text-column⟩");
  columns.text_is_guessed = columns.text.empty() && !survey.has_named_text();
  if (columns.text.empty()) columns.text = survey.text_column();
  columns.id = survey.flagged(options.id_column, "⟨id-column⟩");
  if (columns.id.empty())
    columns.id = survey.first_filled({"doc_id", "id", "document_id", "article_id", "uuid"});
  return columns;
}

void DateOrderSurvey::see(const Record& record, const Columns& columns) {
  const std::string_view date = record.value(columns.date);
  if (date.empty()) return;
  const DateOrder shown = order_shown_by(date);
  day_first_ |= shown == DateOrder::day_first;
  month_first_ |= shown == DateOrder::month_first;
  if (ambiguous_date_.empty() && is_ambiguous_date(date)) {
    ambiguous_row_ = record.number;
    ambiguous_date_ = trim(date);
  }
}

DateOrder DateOrderSurvey::shown() const {
  if (day_first_ == month_first_) return DateOrder::unknown;
  return day_first_ ? DateOrder::day_first : DateOrder::month_first;
}

DateOrder DateOrderSurvey::conclude(const InputFile& file, DateOrder given) const {
  if (given != DateOrder::unknown || !needs_order()) return given;
  if (shown() != DateOrder::unknown) return shown();
  throw InputError(fmt::format(
      "{}: the date {} could have its day or its month first; add ⟨date-order day-first⟩ or month-first",
      place_of_row(file.name, ambiguous_row_), ambiguous_date_));
}

Fields metadata_of(const Record& record, const Columns& columns) {
  Fields metadata;
  std::unordered_set<std::string> taken;
  const auto add = [&](std::string name, std::string_view value) {
    while (!taken.insert(name).second) name += '_';
    metadata.emplace_back(std::move(name), value);
  };
  for (const auto& [column, cell] : record.fields) {
    if (column == columns.text || column == columns.id) continue;
    const std::string_view value = trim(cell);
    if (column == columns.date) {
      const auto date = date_of(record, columns);
      add("date", date.value_or(""));
      if (column_key(column) != "date") {
        add(column, value);
      } else if (date ? has_time_of_day(value) : !is_missing(value)) {
        add("input_date", value);
      }
    } else if (column == columns.outlet) {
      add("outlet", value);
      if (column_key(column) != "outlet") add(column, value);
    } else {
      add(plain_name(column), value);
    }
  }
  return metadata;
}

}  // namespace connote
