#include "lexicon/entry_index.h"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <utility>

#include "connote/error.h"
#include "text/inflection.h"

namespace connote {
namespace {

// A node's number and a byte share 32 bits.
constexpr std::size_t kMostLetters = std::size_t{1} << 24;

bool is_word_byte(char byte) {
  return static_cast<unsigned char>(byte) >= 0x80 || std::isalnum(static_cast<unsigned char>(byte)) != 0;
}

// As in "happ*" and "fair-*", and not in "f**k" or ":*".
bool is_wildcard(std::string_view form, std::size_t at) {
  if (form[at] != '*' || at == 0 || (at + 1 < form.size() && form[at + 1] != ' ')) return false;
  return is_word_byte(form[at - 1]) ||
         (at > 1 && (form[at - 1] == '-' || form[at - 1] == '\'') && is_word_byte(form[at - 2]));
}

bool is_emoticon(std::string_view form) {
  const bool open_end = is_word_byte(form.back()) || is_wildcard(form, form.size() - 1) || form.back() == '.';
  const bool is_mark = form.size() == 1 || form == "...";
  return !is_mark && (!open_end || !(is_word_byte(form.front()) || form.front() == '\''));
}

std::uint32_t key_of(std::uint32_t node, char byte) {
  // Entries have spaces for their underscores.
  return node << 8 | static_cast<unsigned char>(byte == '_' ? ' ' : byte);
}

bool is_set_off(const FoldedWords& words, std::uint32_t first, std::uint32_t end) {
  const auto is_stop = [&](std::uint32_t at) {
    return words[at].find_first_not_of(".,!?") == std::string_view::npos;
  };
  return !words.touches_previous(first) &&
         (end == words.size() || !words.touches_previous(end) || is_stop(end));
}

bool has_wildcard_in_head(std::string_view form) {
  for (std::size_t at = 0; at < std::min<std::size_t>(form.size(), FoldedWords::kHeadBytes); ++at) {
    if (is_wildcard(form, at)) return true;
  }
  return false;
}

// Each with the position of its entry.
std::vector<std::pair<std::string, std::uint32_t>> forms_of(const WordLexicon& lexicon) {
  std::vector<std::pair<std::string, std::uint32_t>> forms;
  forms.reserve(lexicon.entries.size());
  for (std::uint32_t at = 0; at < lexicon.entries.size(); ++at)
    forms.emplace_back(lexicon.entries[at].word, at);
  // After the entries, so that none loses its place to the form of another.
  for (std::uint32_t at = 0; at < lexicon.entries.size(); ++at) {
    const auto& [word, weights, inflection] = lexicon.entries[at];
    const bool is_plain = word.size() > 1 && std::ranges::all_of(word, [](char byte) {
                            return byte == ' ' || byte == '-' || (byte >= 'a' && byte <= 'z');
                          });
    if (!is_plain || inflection == Inflection::none) continue;
    if (inflection == Inflection::plural) {
      forms.emplace_back(third_person(word), at);
      continue;
    }
    for (std::string& form : inflections(word)) forms.emplace_back(std::move(form), at);
  }
  return forms;
}

}  // namespace

struct EntryIndex::Search {
  const FoldedWords& words;
  std::uint32_t first = 0;
  std::optional<Found> best;
  std::size_t best_letters = 0;
};

EntryIndex::EntryIndex(const WordLexicon& lexicon) {
  const bool has_short_wildcard =
      std::ranges::any_of(lexicon.entries, has_wildcard_in_head, &WordLexicon::Entry::word);
  if (has_short_wildcard) first_words_.flip();
  edges_.resize(1024);
  for (const auto& [form, entry] : forms_of(lexicon)) {
    if (nodes_.size() + form.size() > kMostLetters)
      throw InputError(
          fmt::format("{}: its entries have over 16 million letters. Split it.", lexicon.source));
    if (form.empty()) continue;
    insert(form, entry);
    if (!has_short_wildcard) note_first_words(form);
  }
}

// In text, an underscore may stand for each space.
void EntryIndex::note_first_words(std::string form) {
  for (std::size_t end = 1; end < form.size(); ++end) {
    if (is_ascii_alphanumeric(form[end])) continue;
    first_words_[bit_of(FoldedWords::head_of(std::string_view(form).substr(0, end)))] = true;
    if (form[end] == ' ') form[end] = '_';
  }
  first_words_[bit_of(FoldedWords::head_of(form))] = true;
}

void EntryIndex::insert(std::string_view form, std::uint32_t entry) {
  if (const std::size_t needed = 2 * (nodes_.size() + form.size()); needed > edges_.size()) {
    for (const Edge& edge : std::exchange(edges_, std::vector<Edge>(std::bit_ceil(needed)))) {
      if (edge.to != 0) edges_[slot_of(edge.key)] = edge;
    }
  }
  std::uint32_t node = 0;
  for (std::size_t at = 0; at < form.size(); ++at) {
    const std::uint32_t key = key_of(node, form[at]);
    Edge& edge = edges_[slot_of(key)];
    if (!is_wildcard(form, at)) edge.key = key;
    std::uint32_t& next = is_wildcard(form, at) ? nodes_[node].wildcard : edge.to;
    if (next == 0) next = nodes_.size();
    node = next;
    if (node == nodes_.size()) nodes_.emplace_back();
  }
  if (nodes_[node].entry != kNone) return;
  nodes_[node].entry = entry;
  nodes_[node].stands_alone = is_emoticon(form);
}

inline std::size_t EntryIndex::slot_of(std::uint32_t key) const {
  const std::size_t mask = edges_.size() - 1;
  std::size_t slot = (key * kGoldenRatio >> 32) & mask;
  while (edges_[slot].to != 0 && edges_[slot].key != key) slot = (slot + 1) & mask;
  return slot;
}

inline std::uint32_t EntryIndex::step(std::uint32_t node, char byte) const {
  return edges_[slot_of(key_of(node, byte))].to;
}

std::optional<EntryIndex::Found> EntryIndex::search_from(const FoldedWords& words,
                                                         std::uint32_t first) const {
  Search search{words, first};
  walk(search, 0, first, 0);
  if (!search.best && words[first].size() > 1 && words[first].front() == '#') walk(search, 0, first, 0, 1);
  return search.best;
}

void EntryIndex::walk(Search& search, std::uint32_t node, std::uint32_t word, std::size_t letters,
                      std::size_t skipped) const {
  if (nodes_[node].wildcard != 0 && search.words[word - 1] == "-")
    end_word(search, nodes_[node].wildcard, word, letters);
  for (const char byte : search.words[word].substr(skipped)) {
    node = step(node, byte);
    if (node == 0) return;
    ++letters;
    if (nodes_[node].wildcard != 0) end_word(search, nodes_[node].wildcard, word, letters);
  }
  // So that "kill" wins over "kill*".
  end_word(search, node, word, letters + 1);
}

void EntryIndex::end_word(Search& search, std::uint32_t node, std::uint32_t word, std::size_t letters) const {
  const std::uint32_t end = word + 1;
  const Node& reached = nodes_[node];
  if (reached.entry != kNone &&
      (!search.best || std::pair(end, letters) > std::pair(search.best->end, search.best_letters)) &&
      (!reached.stands_alone || is_set_off(search.words, search.first, end))) {
    search.best = {reached.entry, end};
    search.best_letters = letters;
  }
  if (end == search.words.size()) return;
  const std::uint32_t next = search.words.touches_previous(end) ? node : step(node, ' ');
  if (next != 0) walk(search, next, end, letters);
}

}  // namespace connote
