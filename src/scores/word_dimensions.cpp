#include "scores/word_dimensions.h"

#include <map>

#include "lexicon/matcher.h"
#include "text/words.h"

namespace connote {
namespace {

// Looks each lemma up once. Questions visit their observations one at a time, so it needs no lock.
class RatedLemmas {
 public:
  explicit RatedLemmas(WordLexicon lexicon) : matcher_({std::move(lexicon)}, Negation::ignore) {}

  std::span<const Category> categories() const { return matcher_.categories(); }

  std::optional<float> rating(std::string_view lemma, std::uint32_t category) {
    auto found = matches_.find(lemma);
    if (found == matches_.end()) found = matches_.emplace(lemma, whole_matches(lemma)).first;
    const auto match = std::ranges::find(found->second, category, &Match::category);
    if (match != found->second.end()) return match->weight;
    return categories()[category].is_scale ? std::nullopt : std::optional(0.0F);
  }

 private:
  // "Give up" does not take the rating of "give".
  std::vector<Match> whole_matches(std::string_view lemma) const {
    std::vector<ByteSpan> words;
    split_words(lemma, {0, static_cast<std::uint32_t>(lemma.size())}, words);
    const WordRange all{0, static_cast<std::uint32_t>(words.size())};
    std::vector<Match> matches;
    matcher_.match(lemma, words, all, matches);
    std::erase_if(matches, [&](const Match& match) { return match.words != all; });
    return matches;
  }

  LexiconMatcher matcher_;
  std::map<std::string, std::vector<Match>, std::less<>> matches_;
};

}  // namespace

std::vector<Dimension> word_dimensions(WordLexicon lexicon, RoleChoice role) {
  const auto lemmas = std::make_shared<RatedLemmas>(std::move(lexicon));
  const Role wanted = role == RoleChoice::patient ? Role::patient : Role::agent;
  std::vector<Dimension> dimensions;
  for (std::uint32_t category = 0; category < lemmas->categories().size(); ++category) {
    const auto rate = [=](std::string_view lemma) { return lemmas->rating(lemma, category); };
    const auto rate_verb = [=](std::span<const EventRow>, const EventRow& event) {
      return event.role == wanted ? rate(event.lemma) : std::nullopt;
    };
    dimensions.push_back({lemmas->categories()[category].name, Basis::event, false, rate_verb, {"lemma"}});
    dimensions.back().rates_words = true;
    if (role != RoleChoice::both) continue;
    // Like a negated event, "not kind" is left out.
    dimensions.back().of_descriptor = [=](const DescriptorRow& descriptor) {
      return descriptor.lemma.starts_with("not ") ? std::nullopt : rate(descriptor.lemma);
    };
  }
  return dimensions;
}

}  // namespace connote
