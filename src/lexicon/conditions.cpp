#include "lexicon/conditions.h"

#include "lexicon/lexicon_table.h"
#include "read/pattern.h"

namespace connote {
namespace {

bool follows(const FoldedWords& words, std::uint32_t at, std::string_view letters) {
  while (at > 0 && !letters.empty() && letters.ends_with(words[at - 1]))
    letters.remove_suffix(words[--at].size());
  return letters.empty();
}

}  // namespace

Conditions::Conditions(const WordLexicon& lexicon) {
  static const Pattern kConditional(R"(\((#?)([^()]+)\) (\pL[^\s*]*)(\*?))");
  for (std::uint32_t at = 0; at < lexicon.entries.size(); ++at) {
    const std::string& entry = lexicon.entries[at].word;
    Condition condition{at};
    std::string_view mark;
    std::string_view star;
    if (!entry.starts_with('(') ||
        !RE2::FullMatch(entry, kConditional, &mark, &condition.before, &condition.word, &star))
      continue;
    condition.is_stem = !star.empty();
    // "(i)" is the word, though there is a category of that name, and "(discrep)" is the category.
    const auto category = std::ranges::find(lexicon.categories, label_key(condition.before), &Category::name);
    const bool is_word =
        mark.empty() && std::ranges::count(lexicon.entries, condition.before, &WordLexicon::Entry::word) > 0;
    if (category != lexicon.categories.end() && !is_word)
      condition.category = category - lexicon.categories.begin();
    std::erase(condition.before, ' ');
    all_.push_back(std::move(condition));
  }
  std::ranges::stable_sort(all_, {}, [](const Condition& one) { return one.category.has_value(); });
}

std::optional<std::uint32_t> Conditions::find(const FoldedWords& words, std::uint32_t at,
                                              std::span<const CategoryWeight> previous) const {
  for (const Condition& one : all_) {
    if (one.is_stem ? !words[at].starts_with(one.word) : words[at] != one.word) continue;
    if (one.category ? std::ranges::count(previous, *one.category, &CategoryWeight::category) > 0
                     : follows(words, at, one.before))
      return one.entry;
  }
  return std::nullopt;
}

}  // namespace connote
