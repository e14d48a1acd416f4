#include "words/word_counts.h"

#include <fmt/format.h>
#include <tbb/enumerable_thread_specific.h>

#include <algorithm>
#include <boost/unordered/unordered_flat_map.hpp>
#include <map>
#include <utility>

#include "connote/error.h"
#include "lexicon/matcher.h"
#include "text/folded_words.h"

namespace connote {
namespace {

constexpr std::size_t kMostGroups = 100;

struct TextHash : boost::hash<std::string_view> {
  using is_transparent = void;
};

// What one thread has counted.
class Tally {
 public:
  struct Group {
    GroupSize size;
    std::vector<WordUses> uses;  // It may stop short of the last words.
  };

  std::uint32_t id_of(std::string_view word) {
    const auto [found, is_new] = ids_.try_emplace(word, ids_.size());
    if (is_new) in_document_.push_back(0);
    return found->second;
  }

  std::uint32_t id_of(const FoldedWords& words, std::uint32_t at) {
    if (words[at].size() > FoldedWords::kHeadBytes) return id_of(words[at]);
    const auto [found, is_new] = ids_of_short_words_.try_emplace(words.head(at));
    if (is_new) found->second = id_of(words[at]);
    return found->second;
  }

  void add(std::uint32_t id) {
    if (in_document_[id]++ == 0) used_.push_back(id);
  }

  Group& group(const std::string& name, std::string_view column) {
    Group& found = groups_[name];
    if (groups_.size() > kMostGroups) {
      throw InputError(
          fmt::format("{} has over {} values. Use a column with fewer, or choose some with --where.", column,
                      kMostGroups));
    }
    found.uses.resize(ids_.size());
    return found;
  }

  void close_document(Group& group, std::uint64_t size) {
    if (size > 0) group.size.add_document(size);
    for (const std::uint32_t id : used_)
      group.uses[id].add_document(std::exchange(in_document_[id], 0), size);
    used_.clear();
  }

  void add(const Tally& other, std::string_view column) {
    std::vector<std::uint32_t> own_ids(other.ids_.size());
    for (const auto& [word, id] : other.ids_) own_ids[id] = id_of(word);
    for (const auto& [name, theirs] : other.groups_) {
      Group& own = group(name, column);
      own.size.add(theirs.size);
      for (std::size_t id = 0; id < theirs.uses.size(); ++id) own.uses[own_ids[id]].add(theirs.uses[id]);
    }
  }

  WordCounts finish() {
    WordCounts counts{.words = std::vector<std::string>(ids_.size())};
    for (const auto& [word, id] : ids_) counts.words[id] = word;
    for (auto& [name, group] : groups_) {
      if (group.size.words == 0) continue;
      counts.groups.push_back(name);
      counts.sizes.push_back(group.size);
      counts.uses.emplace_back(std::move(group.uses)).resize(ids_.size());
    }
    return counts;
  }

  FoldedWords folded;  // Kept for its buffers.

 private:
  boost::unordered_flat_map<std::string, std::uint32_t, TextHash, std::equal_to<>> ids_;
  boost::unordered_flat_map<std::uint64_t, std::uint32_t> ids_of_short_words_;
  std::map<std::string, Group> groups_;
  std::vector<std::uint32_t> in_document_;  // By word.
  std::vector<std::uint32_t> used_;
};

}  // namespace

std::optional<std::size_t> WordCounts::find_group(std::string_view name) const {
  const auto found = std::ranges::find(groups, name);
  return found == groups.end() ? std::nullopt : std::optional<std::size_t>(found - groups.begin());
}

struct WordCounter::State {
  // Returns the number of words.
  std::size_t count(const SourceText& text, const Portion& portion, Tally& tally) const {
    FoldedWords& folded = tally.folded;
    std::vector<Match> matches;
    std::size_t size = 0;
    for (const auto& [words, sentence] : portion.stretches) {
      folded.assign(text.document.text,
                    std::span(text.segmentation.words).subspan(words.begin, words.size()));
      for (std::uint32_t at = 0; at < folded.size(); ++at) {
        if (!has_letter_or_digit(folded[at])) continue;
        ++size;
        if (!terms) tally.add(tally.id_of(folded, at));
      }
      if (terms) terms->match(text.document.text, text.segmentation.words, words, matches);
    }
    for (const Match& match : matches) tally.add(tally.id_of(match.entry));
    return size;
  }

  std::optional<LexiconMatcher> terms;
  Tally all;
};

WordCounter::WordCounter(std::span<const std::string> terms) : state_(std::make_unique<State>()) {
  // A lexicon each, so that "not good" takes nothing from "good".
  std::vector<WordLexicon> lexicons;
  for (const std::string& term : terms) {
    lexicons.push_back({.categories = {{term}}, .entries = {{term, {CategoryWeight()}}}});
    state_->all.id_of(term);
  }
  if (!terms.empty()) state_->terms.emplace(std::move(lexicons), Negation::ignore);
}

WordCounter::~WordCounter() = default;

void WordCounter::add(TextSource& source, const GroupOf& group_of) {
  tbb::enumerable_thread_specific<Tally> tallies;
  const std::string column = source.by();
  source.read([&](const SourceText& text) {
    std::map<std::string, std::vector<const Portion*>> by_group;
    for (const Portion& portion : text.portions) {
      if (const std::optional<std::string> name = group_of(portion)) by_group[*name].push_back(&portion);
    }
    Tally& tally = tallies.local();
    for (const auto& [name, portions] : by_group) {
      std::size_t size = 0;
      for (const Portion* portion : portions) size += state_->count(text, *portion, tally);
      tally.close_document(tally.group(name, column), size);
    }
    return nullptr;
  });
  for (const Tally& tally : tallies) state_->all.add(tally, column);
}

WordCounts WordCounter::finish() { return state_->all.finish(); }

}  // namespace connote
