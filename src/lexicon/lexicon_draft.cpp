#include "lexicon/lexicon_draft.h"

#include <fmt/format.h>

#include <algorithm>

#include "connote/error.h"
#include "read/pattern.h"

namespace connote {
namespace {

// A number, a regular expression, or a word with its class or sense: "happy#a#1", "happy.a.01", "happy/JJ".
bool is_no_word(const std::string& entry) {
  static const Pattern kCoded(
      R"([-+]?[\d.,]*\d|.*\pL\pL(?:[#|/=;,:]\w+|\.[a-z]\.\d+| \(\d+\))+|.*\\b.*|\^\pL.*)");
  return RE2::FullMatch(entry, kCoded);
}

}  // namespace

std::uint32_t LexiconDraft::category(Category wanted) {
  constexpr std::size_t kMostCategories = 2000;
  const auto [found, is_new] = categories_.try_emplace(wanted.name, categories_.size());
  if (is_new) lexicon_.categories.push_back(std::move(wanted));
  if (categories_.size() > kMostCategories) {
    throw InputError(fmt::format("{}: it has over {} categories. A lexicon has a row for each word.",
                                 lexicon_.source, kMostCategories));
  }
  return found->second;
}

WordLexicon::Entry& LexiconDraft::add(const std::string& word) {
  const auto [found, is_new] = positions_.try_emplace(word, size());
  if (is_new) {
    lexicon_.entries.push_back({word});
    repeats_.emplace_back();
  }
  return lexicon_.entries[found->second];
}

void LexiconDraft::add(const std::string& word, std::uint32_t category, double weight) {
  WordLexicon::Entry& entry = add(word);
  std::vector<std::uint32_t>& repeats = repeats_[&entry - lexicon_.entries.data()];
  const auto place = std::ranges::lower_bound(entry.weights, category, {}, &CategoryWeight::category);
  const auto count = repeats.begin() + (place - entry.weights.begin());
  if (place != entry.weights.end() && place->category == category) {
    place->weight += (weight - place->weight) / ++*count;
    return;
  }
  entry.weights.insert(place, {category, weight});
  repeats.insert(count, 1);
}

void LexiconDraft::note(std::string_view sentence) {
  lexicon_.notes.push_back(fmt::format("{}: {}", lexicon_.source, sentence));
}

void LexiconDraft::leave_out(const std::string& place) {
  if (left_out_++ == 0) first_left_out_ = place;
}

WordLexicon LexiconDraft::finish() {
  if (std::ranges::all_of(lexicon_.entries, [](const auto& entry) { return entry.weights.empty(); }))
    throw InputError(fmt::format("{}: no row has both an entry and a rating.", lexicon_.source));
  if (std::ranges::all_of(lexicon_.entries, is_no_word, &WordLexicon::Entry::word)) {
    throw InputError(
        fmt::format("{}: its entries, such as \"{:.60}\", can match no word. Each must be a word or phrase, "
                    "with no tag, code or number.",
                    lexicon_.source, lexicon_.entries.front().word));
  }
  if (left_out_ > 0) {
    lexicon_.notes.push_back(
        fmt::format("{}: rows that lack an entry or a rating, as this does, are left out ({}).",
                    first_left_out_, left_out_));
  }
  return std::move(lexicon_);
}

}  // namespace connote
