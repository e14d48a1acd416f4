#include "words/contrast_groups.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <atomic>
#include <mutex>
#include <set>

#include "connote/error.h"
#include "corpus/filters/column_filter.h"
#include "read/input_file.h"
#include "text/unicode.h"
#include "text/wording.h"

namespace connote {
namespace {

// The names that are counted under. No value of a column is empty.
constexpr const char* kBackground = "";
constexpr std::array<const char*, 2> kSides = {"first", "second"};

std::unique_ptr<TextSource> open(const Texts& texts, TextQuery query = {}) {
  query.needs_sentences = false;
  return open_texts(texts, query);
}

// Counts one way of naming the groups. Each returns their names, or empty ones if they are the values found.
class GroupCounter {
 public:
  using Names = std::array<std::string, 2>;

  GroupCounter(const ContrastOptions& options, std::vector<std::string>& notes)
      : options_(options), notes_(notes), counter_({}, options.phrases) {}

  Names by_values() {
    if (options_.first.empty()) {
      count(*open(options_, {options_.by}), [](const Portion& portion) { return portion.value; });
      return {};
    }
    const auto conditions_of = [&](const std::vector<std::string>& values) {
      ColumnFilter filter;
      for (const std::string& value : values) filter.add(Condition("value==" + value), false);
      return filter;
    };
    const std::array chosen = {conditions_of(options_.first), conditions_of(options_.second)};
    std::mutex mutex;
    std::set<std::string> values;
    const auto side_of = [&](const std::string& value) -> std::optional<std::string> {
      const std::scoped_lock lock(mutex);
      values.insert(value);
      if (chosen[0].passes(value)) return kSides[0];
      return chosen[1].passes(value) ? std::optional(kSides[1]) : std::nullopt;
    };
    count(*open(options_, {.by = options_.by,
                           .wants = [&](const std::string& value) { return side_of(value).has_value(); }}),
          [&](const Portion& portion) { return side_of(portion.value); });
    check_values(options_.first, chosen[0].conditions(), values);
    check_values(options_.second, chosen[1].conditions(), values);
    return {joined(options_.first), options_.second.empty() ? "all others" : joined(options_.second)};
  }

  Names by_date() {
    const DateSplit split(options_.split);
    std::atomic<bool> has_unplaced = false;
    count(*open(options_, {"date"}), [&](const Portion& portion) -> std::optional<std::string> {
      const std::string period = split.period_of(portion.value);
      if (!period.empty()) return kSides[period == "after" ? 0 : 1];
      has_unplaced = true;
      return std::nullopt;
    });
    if (has_unplaced)
      notes_.emplace_back("Documents dated only by the year or month of the split are left out.");
    return {"after", "before"};
  }

  Names by_inputs(const std::vector<std::string>& first, const std::vector<std::string>& second) {
    for (std::size_t side = 0; side < kSides.size(); ++side) {
      Texts texts = options_;
      texts.inputs = side == 0 ? first : second;
      if (side > 0) texts.study.reset();
      count(*open(texts), [&](const Portion&) { return kSides[side]; });
    }
    const auto name = [](std::vector<std::string> inputs) {
      for (std::string& input : inputs) input = name_for_messages(input);
      return joined(inputs);
    };
    return {first.empty() ? "the study" : name(first), name(second)};
  }

  Names by_subjects() {
    const std::unique_ptr<TextSource> source = open(options_, {.pooled = false});
    const std::vector<std::string> subjects = source->subjects();
    if (subjects.size() != 2) {
      throw InputError(
          fmt::format("A contrast takes two people or groups, and these are: {}. Name two with ⟨about⟩, or "
                      "split their words with ⟨by⟩.",
                      listed(subjects)));
    }
    count(*source, [](const Portion& portion) { return kSides[portion.subject]; });
    return {subjects[0], subjects[1]};
  }

  void add_background() {
    Texts texts{.inputs = options_.background, .read = options_.read, .on_progress = options_.on_progress};
    // Its metadata is not used, and need not have the columns of the groups'.
    texts.read = {.text_column = texts.read.text_column,
                  .date_order = texts.read.date_order,
                  .exclude = texts.read.exclude};
    count(*open(texts), [](const Portion&) { return kBackground; });
  }

  WordCounts finish() { return counter_.finish(); }

 private:
  static std::string joined(const std::vector<std::string>& parts) {
    return fmt::to_string(fmt::join(parts, " + "));
  }

  void check_values(std::span<const std::string> wanted, std::span<const Condition> conditions,
                    const std::set<std::string>& values) const {
    for (std::size_t at = 0; at < wanted.size(); ++at) {
      if (std::ranges::any_of(values, [&](const std::string& value) { return conditions[at].holds(value); }))
        continue;
      throw InputError(fmt::format("No text's {} is \"{}\". The values are: {}.", options_.by, wanted[at],
                                   listed(std::vector(values.begin(), values.end()))));
    }
  }

  void count(TextSource& source, const WordCounter::GroupOf& group_of) {
    counter_.add(source, group_of);
    std::ranges::move(source.notes(), std::back_inserter(notes_));
  }

  const ContrastOptions& options_;
  std::vector<std::string>& notes_;
  WordCounter counter_;
};

GroupCounter::Names count_groups(const ContrastOptions& options, GroupCounter& counter) {
  if (!options.by.empty() + !options.split.empty() + !options.against.empty() > 1)
    throw InputError("Give only one of ⟨by⟩, ⟨split⟩ and ⟨against⟩. ⟨where⟩ can narrow any of them.");
  if (options.by.empty() ? !options.first.empty() || !options.second.empty()
                         : options.first.empty() && !options.second.empty())
    throw InputError(
        "⟨first⟩ and ⟨second⟩ are values of a column, as in ⟨by outlet⟩ ⟨first Vox⟩ ⟨second CNN⟩.");
  for (const std::string& value : options.first) {
    if (std::ranges::count(options.second, fold(value), fold) > 0)
      throw InputError(fmt::format("\"{}\" is in both groups.", value));
  }
  if (!options.by.empty()) return counter.by_values();
  if (!options.split.empty()) return counter.by_date();
  if (!options.against.empty()) return counter.by_inputs(options.inputs, options.against);
  if (options.inputs.size() == 2) return counter.by_inputs({options.inputs[0]}, {options.inputs[1]});
  if (asks_about_people(options)) return counter.by_subjects();
  throw InputError(
      "Say which two groups to contrast: two inputs, ⟨against INPUT⟩, ⟨by COLUMN⟩, ⟨split DATE⟩, or ⟨about⟩ "
      "twice.");
}

}  // namespace

ContrastGroups::ContrastGroups(const ContrastOptions& options) {
  GroupCounter counter(options, notes);
  names = count_groups(options, counter);
  if (!options.background.empty()) counter.add_background();
  counts = counter.finish();
  background = counts.find_group(kBackground);
  if (!options.background.empty() && !background) throw InputError("The background has no words.");
  std::array<std::string, 2> counted_as = {kSides[0], kSides[1]};
  if (names[0].empty()) {
    const auto values = std::span(counts.groups).subspan(background.has_value());
    if (values.size() != 2) {
      throw InputError(fmt::format(
          "A contrast takes two groups, and {} has {}: {}. Choose with ⟨first VALUE⟩ and ⟨second VALUE⟩.",
          options.by, counted(values.size(), "value"), listed(values)));
    }
    counted_as = names = {values[0], values[1]};
  }
  for (std::size_t side = 0; side < sides.size(); ++side) {
    const std::optional<std::size_t> position = counts.find_group(counted_as[side]);
    if (!position) throw InputError(fmt::format("The group \"{}\" has no words.", names[side]));
    sides[side] = *position;
  }
}

}  // namespace connote
