#include "words/name_filter.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "text/folded_words.h"
#include "text/wording.h"

namespace connote {
namespace {

struct Spellings {
  int capitalised = 0;  // Where nothing else calls for a capital.
  int lower = 0;

  bool are_a_name() const { return capitalised >= 2 && capitalised > lower; }
};

std::string_view word_at(const SourceText& text, std::uint32_t at) {
  return text.segmentation.words[at].in(text.document.text);
}

bool is_capitalised(std::string_view word) {
  return word.size() > 1 && !(word[0] >= 'a' && word[0] <= 'z') &&
         letter_case(word) == LetterCase::capitalised;
}

bool is_within_sentence(const SourceText& text, std::uint32_t at) {
  const bool starts_one = std::ranges::binary_search(text.segmentation.sentences, at, {},
                                                     [](const Sentence& one) { return one.words.begin; });
  return !starts_one && (has_letter_or_digit(word_at(text, at - 1)) || word_at(text, at - 1) == ",");
}

}  // namespace

void NameFilter::remove_names(const SourceText& text, std::span<const Category> categories,
                              std::vector<Match>& matches) {
  const auto could_be_name = [&](const Match& match) {
    return categories[match.category].negatable && is_capitalised(word_at(text, match.words.begin));
  };
  // Each word once, whatever the number of its categories.
  const auto for_each_word = [&](auto visit) {
    std::optional<std::uint32_t> last;
    for (const Match& match : matches) {
      if (categories[match.category].negatable && std::exchange(last, match.words.begin) != match.words.begin)
        visit(match);
    }
  };
  std::map<std::string_view, Spellings> entries;
  for_each_word([&](const Match& match) {
    if (could_be_name(match) && is_within_sentence(text, match.words.begin))
      ++entries[match.entry].capitalised;
  });
  std::erase_if(entries, [](const auto& entry) { return !entry.second.are_a_name(); });
  if (entries.empty()) return;
  for_each_word([&](const Match& match) {
    const auto entry = entries.find(match.entry);
    if (entry != entries.end() && letter_case(word_at(text, match.words.begin)) == LetterCase::lower)
      ++entry->second.lower;
  });
  std::erase_if(entries, [](const auto& entry) { return !entry.second.are_a_name(); });
  const auto is_name = [&](const Match& match) {
    return could_be_name(match) && entries.contains(match.entry);
  };
  {
    const std::scoped_lock lock(mutex_);
    for_each_word([&](const Match& match) {
      if (is_name(match)) ++removed_[std::string(word_at(text, match.words.begin))];
    });
  }
  std::erase_if(matches, is_name);
}

std::optional<std::string> NameFilter::note() const {
  constexpr std::size_t kShown = 4;
  if (removed_.empty()) return std::nullopt;
  std::vector<std::string> names = column_of(removed_, [](const auto& name) { return name.first; });
  std::ranges::stable_sort(names, std::greater(), [&](const std::string& name) { return removed_.at(name); });
  return fmt::format("Left out where they are names: {}. ⟨keep-names⟩ counts them.", listed(names, kShown));
}

}  // namespace connote
