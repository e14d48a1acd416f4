#include "raters/layout.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "connote/error.h"

namespace connote {
namespace {

using Names = std::initializer_list<std::string_view>;

// Gives each column at most one role.
class Columns {
 public:
  explicit Columns(const LexiconTable& table) : table_(table) {}

  [[noreturn]] void fail(std::string_view reason) const {
    throw InputError(
        fmt::format("{}: {}. Its columns are: {}", table_.source, reason, fmt::join(table_.header, ", ")));
  }

  std::optional<std::size_t> take_if_there(const std::string& name) {
    const auto exact = std::ranges::find(table_.header, name);
    if (exact == table_.header.end()) return take_usual({label_key(name)});
    return *taken_.insert(exact - table_.header.begin()).first;
  }

  std::optional<std::size_t> take_named(const std::string& name, std::string_view flag) {
    if (name.empty()) return std::nullopt;
    const auto column = take_if_there(name);
    if (!column) fail(fmt::format("{} names \"{}\", which is no column", flag, name));
    return column;
  }

  std::optional<std::size_t> take_usual(Names names) {
    for (const std::string_view name : names) {
      const auto column = table_.find_column({name});
      if (column && taken_.insert(*column).second) return column;
    }
    return std::nullopt;
  }

  // Those without a role, but for empty ones and a spreadsheet's row numbers, remarks and summaries.
  std::vector<std::size_t> rest() const {
    constexpr std::string_view kOthers[] = {
        "",        "id",         "index",     "row",      "n",        "no",        "number",
        "note",    "notes",      "pos",       "gloss",    "comment",  "comments",  "example",
        "date",    "time",       "timestamp", "mean",     "sd",       "std",       "average",
        "avg",     "median",     "sum",       "total",    "majority", "agreement", "count",
        "remarks", "definition", "context",   "sentence", "tuple",    "question",  "trial"};
    std::vector<std::size_t> columns;
    for (std::size_t column = 0; column < table_.header.size(); ++column) {
      const std::string key = label_key(table_.header[column]);
      const bool is_other = std::ranges::count(kOthers, key) > 0 || key.starts_with("unnamed") ||
                            key.ends_with("_id") || (column == 0 && key == "column_1");
      const bool is_empty =
          std::ranges::all_of(table_.rows, [&](const auto& row) { return row.cells[column].is_missing(); });
      if (!is_other && !is_empty && !taken_.contains(column)) columns.push_back(column);
    }
    return columns;
  }

  std::string names(const std::vector<std::size_t>& columns) const {
    std::vector<std::string_view> found(columns.size());
    std::ranges::transform(columns, found.begin(),
                           [&](std::size_t column) -> std::string_view { return table_.header[column]; });
    return fmt::to_string(fmt::join(found, ", "));
  }

  std::string unused() const {
    std::vector<std::size_t> columns;
    for (std::size_t column = 0; column < table_.header.size(); ++column) {
      if (!taken_.contains(column)) columns.push_back(column);
    }
    return columns.empty() ? "" : fmt::format(" Not used: {}.", names(columns));
  }

  void take(const std::vector<std::size_t>& columns) { taken_.insert(columns.begin(), columns.end()); }

 private:
  const LexiconTable& table_;
  std::set<std::size_t> taken_;
};

// The columns that at some time hold the word chosen as best or worst, and their numbered fellows.
std::vector<std::size_t> columns_shown(const LexiconTable& table, const RaterLayout& layout,
                                       std::vector<std::size_t> columns) {
  const auto stem = [&](std::size_t column) {
    const std::string key = label_key(table.header[column]);
    const std::size_t joint = key.rfind('_');
    return key.substr(0, joint == key.npos ? key.find_last_not_of("0123456789") + 1 : joint);
  };
  std::set<std::string> stems;
  for (const std::size_t column : columns) {
    const auto holds_choice = [&](const LexiconTable::Row& row) {
      const std::string word = entry_key(row.cells[column].text);
      return !word.empty() && (word == entry_key(row.cells[*layout.best].text) ||
                               word == entry_key(row.cells[*layout.worst].text));
    };
    if (std::ranges::any_of(table.rows, holds_choice)) stems.insert(stem(column));
  }
  std::erase_if(columns, [&](std::size_t column) {
    const std::string name = stem(column);
    return !stems.contains(name) && name != "item" && name != "word" && name != "term" && name != "option";
  });
  return columns;
}

void find_best_worst(const LexiconTable& table, Columns& columns, RaterLayout& layout) {
  if (!layout.best || !layout.worst) columns.fail("best-worst scaling needs columns named best and worst");
  if (layout.labels.empty()) layout.labels = columns_shown(table, layout, columns.rest());
  if (layout.labels.size() < 2) columns.fail("name the columns of the words that were shown with ⟨columns⟩");
  layout.note = fmt::format("The words shown are in {}.", columns.names(layout.labels));
}

void find_adjudicator(const AdjudicateOptions& options, Columns& columns, RaterLayout& layout) {
  if (options.adjudicator.empty()) {
    layout.adjudicator = columns.take_usual({"adjudicator", "adjudicated", "adjudicated_label",
                                             "adjudication", "final", "final_label", "gold", "gold_label"});
    if (layout.adjudicator || options.rule != Adjudication::adjudicator) return;
    columns.fail("name the adjudicator's column, or the rater who adjudicates, with ⟨adjudicator⟩");
  }
  layout.adjudicator = layout.rater ? columns.take_if_there(options.adjudicator)
                                    : columns.take_named(options.adjudicator, "⟨adjudicator⟩");
  if (!layout.adjudicator) layout.adjudicating_rater = entry_key(options.adjudicator);
}

void find_labels(const AdjudicateOptions& options, Columns& columns, RaterLayout& layout) {
  auto word = columns.take_named(options.word_column, "⟨word-column⟩");
  auto label = columns.take_named(options.label_column, "⟨label-column⟩");
  if (!word) word = columns.take_usual({"word", "words", "term", "lemma", "verb", "phrase", "entry", "item"});
  if (!word) columns.fail("name the column of the words with ⟨word-column⟩");
  layout.word = *word;
  find_adjudicator(options, columns, layout);
  if (layout.labels.empty() && !label) {
    label = columns.take_usual({"label", "rating", "score", "value", "annotation", "response", "answer"});
  }
  if (layout.labels.empty()) layout.labels = label ? std::vector{*label} : columns.rest();
  if (layout.labels.empty()) columns.fail("no column holds labels");
  if (layout.rater && layout.labels.size() > 1) {
    columns.fail(
        fmt::format("the labels could be in {}; choose with ⟨label-column⟩", columns.names(layout.labels)));
  }
  layout.note = fmt::format(fmt::runtime(layout.labels.size() > 1 ? "The raters are the columns {}."
                                                                  : "The labels are in the column {}."),
                            columns.names(layout.labels));
}

}  // namespace

RaterLayout::RaterLayout(const LexiconTable& table, const AdjudicateOptions& options) {
  Columns columns(table);
  for (const std::string& name : options.columns) {
    const auto column = columns.take_named(name, "⟨columns⟩");
    if (column && std::ranges::count(labels, *column) == 0) labels.push_back(*column);
  }
  rater = columns.take_named(options.rater_column, "⟨rater-column⟩");
  if (!rater) {
    rater =
        columns.take_usual({"rater", "rater_id", "annotator", "annotator_id", "coder", "coder_id", "worker",
                            "worker_id", "workerid", "participant", "participant_id", "judge", "user"});
  }
  if (!options.rule || options.rule == Adjudication::best_worst) {
    best = columns.take_usual({"best", "bestitem", "best_item", "best_word", "most", "most_positive"});
    worst = columns.take_usual({"worst", "worstitem", "worst_item", "worst_word", "least", "most_negative"});
  }
  if (best || worst || options.rule == Adjudication::best_worst) {
    find_best_worst(table, columns, *this);
  } else {
    find_labels(options, columns, *this);
  }
  columns.take(labels);
  note += columns.unused();
}

}  // namespace connote
