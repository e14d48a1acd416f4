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

// The words of a work or a person, which may come from many documents.
struct Unit {
  std::uint64_t size = 0;
  boost::unordered_flat_map<std::string, std::uint32_t, TextHash, std::equal_to<>> uses;

  void add(const Unit& other) {
    size += other.size;
    for (const auto& [word, count] : other.uses) uses[word] += count;
  }
};

// By the name of the group, and the work or the person.
using Units = std::map<std::pair<std::string, std::string>, Unit>;

// What one thread has counted.
class Tally {
 public:
  struct Group {
    GroupSize size;
    std::vector<WordUses> uses;  // It may stop short of the last words.
    GroupSize people_size;
    std::vector<WordUses> people_uses;
  };

  std::uint32_t id_of(std::string_view word) {
    const auto [found, is_new] = ids_.try_emplace(word, ids_.size());
    if (is_new) {
      in_document_.push_back(0);
      words_.emplace_back(word);
    }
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
          fmt::format("{} has over {} values. Use a column with fewer, or choose some with ⟨where⟩.", column,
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

  // Takes what was added since a document was last closed.
  Unit take_unit(std::uint64_t size) {
    Unit unit = {size};
    for (const std::uint32_t id : used_) unit.uses[words_[id]] = std::exchange(in_document_[id], 0);
    used_.clear();
    return unit;
  }

  void add(const Units& units, bool are_people, std::string_view column) {
    for (const auto& [key, unit] : units) {
      if (unit.size == 0) continue;
      for (const auto& [word, count] : unit.uses) id_of(word);
      Group& own = group(key.first, column);
      std::vector<WordUses>& uses = are_people ? own.people_uses : own.uses;
      uses.resize(ids_.size());
      (are_people ? own.people_size : own.size).add_document(unit.size);
      for (const auto& [word, count] : unit.uses) uses[id_of(word)].add_document(count, unit.size);
    }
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
    WordCounts counts{.words = std::move(words_)};
    for (auto& [name, group] : groups_) {
      if (group.size.words == 0) continue;
      counts.groups.push_back(name);
      counts.sizes.push_back(group.size);
      counts.uses.emplace_back(std::move(group.uses)).resize(ids_.size());
      counts.people_sizes.push_back(group.people_size);
      counts.people_uses.emplace_back(std::move(group.people_uses))
          .resize(group.people_size.documents > 0 ? ids_.size() : 0);
    }
    return counts;
  }

  FoldedWords folded;  // Kept for its buffers.

 private:
  boost::unordered_flat_map<std::string, std::uint32_t, TextHash, std::equal_to<>> ids_;
  boost::unordered_flat_map<std::uint64_t, std::uint32_t> ids_of_short_words_;
  std::vector<std::string> words_;  // By id.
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
        if (terms) continue;
        tally.add(tally.id_of(folded, at));
        if (longest > 1) add_phrases(at, tally);
      }
      if (terms) terms->match(text.document.text, text.segmentation.words, words, matches);
    }
    for (const Match& match : matches) tally.add(tally.id_of(match.entry));
    return size;
  }

  // Those that start at a word, as far as the next punctuation.
  void add_phrases(std::uint32_t first, Tally& tally) const {
    const FoldedWords& folded = tally.folded;
    std::string phrase(folded[first]);
    for (std::uint32_t at = first + 1;
         at < folded.size() && at - first < longest && has_letter_or_digit(folded[at]); ++at)
      tally.add(tally.id_of(phrase.append(" ").append(folded[at])));
  }

  // Counts one group's portions of a text. Words that join those of other texts go to `works` and `people`.
  void count(const SourceText& text, const std::string& name, std::span<const Portion* const> portions,
             std::string_view column, Tally& tally, Units& works, Units& people) const {
    if (portions[0]->person || text.work != text.document.id) {
      for (const Portion* portion : portions) {
        const Unit unit = tally.take_unit(count(text, *portion, tally));
        works[{name, text.work}].add(unit);
        if (portion->person) people[{name, std::to_string(*portion->person)}].add(unit);
      }
      return;
    }
    std::size_t size = 0;
    for (const Portion* portion : portions) size += count(text, *portion, tally);
    tally.close_document(tally.group(name, column), size);
  }

  std::size_t longest = 1;
  std::optional<LexiconMatcher> terms;
  Tally all;
};

WordCounter::WordCounter(std::span<const std::string> terms, std::size_t longest)
    : state_(std::make_unique<State>()) {
  state_->longest = longest;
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
  Units works;
  Units people;
  source.read([&](const SourceText& text) -> std::function<void()> {
    std::map<std::string, std::vector<const Portion*>> by_group;
    for (const Portion& portion : text.portions) {
      if (const std::optional<std::string> name = group_of(portion)) by_group[*name].push_back(&portion);
    }
    Units own_works;
    Units own_people;
    for (const auto& [name, portions] : by_group)
      state_->count(text, name, portions, column, tallies.local(), own_works, own_people);
    if (own_works.empty()) return nullptr;
    return [&, own_works = std::move(own_works), own_people = std::move(own_people)] {
      if (text.work == text.document.id) {
        state_->all.add(own_works, false, column);
      } else {
        for (const auto& [key, unit] : own_works) works[key].add(unit);
      }
      for (const auto& [key, unit] : own_people) people[key].add(unit);
    };
  });
  state_->all.add(works, false, column);
  state_->all.add(people, true, column);
  for (const Tally& tally : tallies) state_->all.add(tally, column);
}

WordCounts WordCounter::finish() { return state_->all.finish(); }

}  // namespace connote
