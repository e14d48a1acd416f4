#include "annotate/coreference.h"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "annotate/narrator.h"
#include "annotate/person_names.h"
#include "people/scoring_network.h"
#include "text/institution_name.h"
#include "text/word_set.h"

namespace connote {
namespace {

// Gender evidence of this weight rules out the other pronoun. Less only speaks against it.
constexpr std::uint32_t kFirmCue = 4;
constexpr float kOddsAgainstCue = 0.03F;
constexpr std::size_t kMostLinks = 7;
constexpr float kOddsOfSingularThey = 0.1F;

// NOLINTNEXTLINE(modernize-avoid-c-arrays): the file sets the length.
constexpr float kWeights[] = {
#include "annotate/link_weights.inc"
};

void join_other_names(const FoundMentions& mentions, Chains& chains) {
  std::map<std::string, std::uint32_t> by_key;
  std::map<std::string, std::uint32_t> by_initials;
  std::vector<std::pair<std::string, std::uint32_t>> acronyms;
  for (std::uint32_t index = 0; index < mentions.size(); ++index) {
    const FoundMention& mention = mentions[index];
    if (mention.form != MentionForm::name || mention.names_person()) continue;
    const auto [entry, is_new] = by_key.emplace(institution_key(mention.name), index);
    chains.join(index, entry->second);
    if (is_new) by_initials.emplace(initials_of(entry->first), index);
    if (is_new && is_acronym(mention.name)) acronyms.emplace_back(*entry);
  }
  for (const auto& [key, index] : acronyms) {
    const auto full = by_initials.find(key);
    if (full != by_initials.end() && mentions[full->second].type == mentions[index].type)
      chains.join(index, full->second);
  }
}

bool has_plural(const Parse& parse, WordRange words) {
  return std::ranges::any_of(
      std::span(parse.reading().words).subspan(words.begin, words.size()), [](const Word& word) {
        const bool joins_nouns = word.relation == Relation::conj && word.word_class != WordClass::verb &&
                                 word.word_class != WordClass::pronoun;
        return (word.form == Form::plural_noun && word.lemma != "pronoun") ||
               word.form == Form::plural_name || word.name == EntityType::organization || joins_nouns;
      });
}

// Whether the words just after a name say so: "Kit Lowell (they/them)", "Lowell, who is nonbinary".
bool goes_by_they(const Discourse& discourse, std::uint32_t name) {
  constexpr std::uint32_t kReach = 10;
  static const WordSet statements("they/them theypronouns nonbinary non-binary");
  const Parse& parse = discourse.parse;
  const WordRange words = discourse.mentions[name].words;
  const std::uint32_t end = std::min(words.end + kReach, parse.sentence_of(words.begin).end);
  for (std::uint32_t word = words.end; word < end && parse[word].name != EntityType::person; ++word) {
    if (!parse[word].folded.starts_with("they") && !parse[word].folded.starts_with("non")) continue;
    std::string joined;
    for (std::uint32_t next = word; next < std::min(word + 3, parse.size()); ++next) {
      joined += parse[next].folded;
      // "Nonbinary students" are other people.
      if (statements.contains(joined)) return joined[0] == 't' || parse[next].relation != Relation::amod;
    }
  }
  return false;
}

class Linker {
 public:
  Linker(const Discourse& discourse, const Conversation& conversation, Chains& chains)
      : discourse_(discourse),
        conversation_(conversation),
        mentions_(discourse.mentions),
        chains_(chains),
        guesses_(mentions_.size()),
        in_screenplay_(discourse.kind() == DocumentKind::screenplay) {}

  Guesses run(const OnLinks& on_links) {
    for (std::uint32_t index = 0; index < mentions_.size(); ++index) {
      if (const auto other = mentions_[index].apposed_to;
          other && may_join(index, *other) && !both_named(index, *other)) {
        chains_.join(index, *other);
      }
    }
    LinkFinder finder(discourse_, conversation_, chains_);
    for (std::uint32_t index = 0; index < mentions_.size(); ++index) {
      const FoundMention& mention = mentions_[index];
      if (mention.names_person()) note_name(index);
      if (is_deferred(index)) {
        guesses_[index] = best_antecedent(index);
      } else if (mention.pronoun == Pronoun::i) {
        link(index, chains_.narrator());
      } else if (const auto person = stated_they(index)) {
        chains_.join(index, *person);
      } else if (const auto antecedent = is_of_one_person(mention) ? best_link(index, finder, on_links)
                                                                   : best_antecedent(index)) {
        link(index, *antecedent);
      }
      finder.remember(index);
    }
    name_narrator(discourse_, conversation_, taken_for_narrator_, chains_);
    return std::move(guesses_);
  }

 private:
  void link(std::uint32_t index, std::uint32_t node) {
    if (chains_.facts(index).named && chains_.find(node) == chains_.find(chains_.narrator())) {
      taken_for_narrator_.push_back(index);
    } else {
      chains_.join(index, node);
    }
  }

  void note_name(std::uint32_t name) {
    if (goes_by_they(discourse_, name)) go_by_they_.insert(chains_.find(name));
    last_they_ = go_by_they_.contains(chains_.find(name)) ? std::optional(name) : std::nullopt;
  }

  // Someone who is said to go by "they" is meant by it, until another name or a plural comes between.
  std::optional<std::uint32_t> stated_they(std::uint32_t index) {
    if (!last_they_ || mentions_[index].pronoun != Pronoun::they || discourse_.is_quoted(index))
      return std::nullopt;
    if (has_plural(discourse_.parse, {mentions_[*last_they_].head + 1, mentions_[index].head}))
      last_they_.reset();
    return last_they_ ? std::exchange(last_they_, index) : std::nullopt;
  }

  bool is_deferred(std::uint32_t index) const {
    return mentions_[index].is_speech_role() && discourse_.is_quoted(index);
  }
  bool both_named(std::uint32_t one, std::uint32_t other) const {
    return chains_.facts(one).named && chains_.facts(other).named;
  }

  bool may_join(std::uint32_t one, std::uint32_t other) const {
    const Chains::Facts& first = chains_.facts(one);
    const Chains::Facts& second = chains_.facts(other);
    if (first.type != EntityType::person && second.type != EntityType::person) return true;
    if (first.plural && second.plural) return true;
    return first.type == second.type && first.plural == second.plural && !conflict(first.cue(), second.cue());
  }

  // As "the Times" is of "The New York Times".
  bool is_shortened(const FoundMention& name, const FoundMention& fuller) const {
    if (name.form != MentionForm::name || fuller.form != MentionForm::name) return false;
    if (name.type != EntityType::organization || fuller.type != EntityType::organization) return false;
    const std::string part = institution_key(name.name);
    const std::string whole = institution_key(fuller.name);
    return whole.starts_with(part + ' ') || whole.ends_with(' ' + part);
  }

  // What the model's probability for a link is multiplied by.
  float fit(std::uint32_t index, std::uint32_t antecedent, std::uint32_t chain) const {
    const FoundMention& mention = mentions_[index];
    const Chains::Facts& facts = chains_.facts(chain);
    const bool one_person = facts.is_one_person();
    const bool is_narrator = chain == chains_.find(chains_.narrator());
    if (both_named(index, chain)) return is_shortened(mention, mentions_[antecedent]);
    switch (mention.pronoun) {
      case Pronoun::i:
        return one_person;
      case Pronoun::you:
        return is_deferred(index) ? facts.type == EntityType::person
                                  : mentions_[antecedent].pronoun == Pronoun::you;
      case Pronoun::he:
      case Pronoun::she:
        if (!one_person || (is_narrator && !discourse_.is_quoted(index))) return 0;
        if (!conflict(mention.cue, facts.cue())) return 1;
        return std::max(facts.female, facts.male) < kFirmCue ? kOddsAgainstCue : 0;
      case Pronoun::it:
        return facts.type != EntityType::person;
      case Pronoun::we:
        return !one_person;
      case Pronoun::they:
        return !one_person                                            ? 1
               : facts.female + facts.male < kFirmCue && !is_narrator ? kOddsOfSingularThey
                                                                      : 0;
      case Pronoun::none:
        break;
    }
    // The narrator is named only by those who address them.
    if (is_narrator && discourse_.parse[mention.head].relation != Relation::vocative) return 0;
    // "His companion" is not he.
    const auto owner = discourse_.parse.child(mention.head, Relation::nmod_poss);
    const auto owning = owner ? mentions_.at_word(*owner) : std::nullopt;
    return may_join(index, chain) && !(owning && chains_.find(*owning) == chain);
  }

  void add_link(std::vector<Link>& links, std::uint32_t index, std::uint32_t antecedent,
                float probability) const {
    // A screenplay's action does not refer back into its dialogue.
    if (in_screenplay_ && !discourse_.is_quoted(index) && discourse_.is_quoted(antecedent)) return;
    const std::uint32_t chain = chains_.find(guesses_[antecedent].value_or(antecedent));
    if (chain < mentions_.size() && is_deferred(chain)) return;
    const float odds = chain == chains_.find(index) ? 1 : fit(index, antecedent, chain);
    if (odds == 0) return;
    const auto known = std::ranges::find(links, chain, &Link::chain);
    (known == links.end() ? links.emplace_back(chain, antecedent) : *known).share += odds * probability;
  }

  // The likeliest first.
  std::vector<Link> links_by_model(std::uint32_t index) const {
    const std::vector<float>& probabilities = discourse_.head_of(index).antecedents;
    std::vector<Link> links;
    for (std::uint32_t step = 0; step + 1 < probabilities.size(); ++step) {
      if (probabilities[step] >= 1e-7F) add_link(links, index, index - 1 - step, probabilities[step]);
    }
    std::ranges::stable_sort(links, std::greater(), &Link::share);
    return links;
  }

  std::optional<std::uint32_t> best_antecedent(std::uint32_t index) const {
    const std::vector<Link> links = links_by_model(index);
    if (links.empty() || links[0].share <= discourse_.head_of(index).antecedents.back()) return std::nullopt;
    return links[0].chain;
  }

  // Someone new has a score of zero.
  std::optional<std::uint32_t> best_link(std::uint32_t index, const LinkFinder& finder,
                                         const OnLinks& on_links) const {
    std::vector<Link> links = links_by_model(index);
    links.resize(std::min(links.size(), kMostLinks));
    for (const std::uint32_t other : finder.with_same_noun(index)) add_link(links, index, other, 0);
    std::erase_if(links, [&](const Link& link) {
      return link.chain == chains_.find(index) || finder.tells_of(index, link.chain);
    });
    finder.add_evidence(index, links);
    if (on_links) on_links(index, links);
    std::optional<std::uint32_t> chain;
    for (float best = 0; const Link& link : links) {
      const float score = network_score<kEvidenceOfLink>(kWeights, link.evidence);
      if (score > best) std::tie(chain, best) = std::pair(link.chain, score);
    }
    const bool in_action = in_screenplay_ && !discourse_.is_quoted(index);
    return !chain && in_action && is_he_or_she(mentions_[index].pronoun) ? last_speaker(index) : chain;
  }

  // The nearest of the last few speakers in a screenplay whom a pronoun fits.
  std::optional<std::uint32_t> last_speaker(std::uint32_t index) const {
    constexpr std::ptrdiff_t kSpeeches = 4;
    const std::ptrdiff_t after =
        std::ranges::lower_bound(discourse_.quoted, mentions_[index].head, {}, &WordRange::begin) -
        discourse_.quoted.begin();
    for (std::ptrdiff_t at = after - 1; at >= std::max<std::ptrdiff_t>(0, after - kSpeeches); --at) {
      const auto member = discourse_.quotations[at].cast;
      if (member && may_join(index, chains_.cast_member(*member))) return chains_.cast_member(*member);
    }
    return std::nullopt;
  }

  const Discourse& discourse_;
  const Conversation& conversation_;
  const FoundMentions& mentions_;
  Chains& chains_;
  Guesses guesses_;
  bool in_screenplay_;
  std::vector<std::uint32_t> taken_for_narrator_;
  std::set<std::uint32_t> go_by_they_;
  std::optional<std::uint32_t> last_they_;  // The last mention of one of those, while "they" would mean them.
};

// Whether anything plural, or an institution, is mentioned shortly before a word.
bool follows_plural(const Parse& parse, std::uint32_t word) {
  const std::uint32_t sentence = parse[word].sentence;
  return has_plural(parse, {parse.reading().sentences[sentence - std::min(sentence, 2U)].words.begin, word});
}

// The model's training sets have next to no singular they. A repeated "they" that has nothing else to refer
// to is the subject before it, if nothing else shows that person's gender.
void join_singular_they(const Discourse& discourse, Chains& chains) {
  const FoundMentions& mentions = discourse.mentions;
  std::vector<std::uint32_t> theys(chains.size());
  std::vector<std::uint32_t> sizes(chains.size());
  std::vector<bool> gendered(chains.size());
  for (std::uint32_t index = 0; index < mentions.size(); ++index) {
    const std::uint32_t chain = chains.find(index);
    ++sizes[chain];
    theys[chain] += mentions[index].pronoun == Pronoun::they && !discourse.is_quoted(index);
    if (mentions[index].cue != Cue::none) gendered[chain] = true;
  }
  for (std::uint32_t index = 1; index < mentions.size(); ++index) {
    if (theys[index] < 2 || theys[index] != sizes[index] ||
        follows_plural(discourse.parse, mentions[index].head))
      continue;
    for (std::uint32_t before = index; before-- > 0;) {
      const Word& word = discourse.parse[mentions[before].head];
      if (word.sentence + 1 < discourse.parse[mentions[index].head].sentence) break;
      if (!mentions[before].names_person() || !is_subject(word)) continue;
      if (!gendered[chains.find(before)]) chains.join(index, before);
      break;
    }
  }
}

}  // namespace

Guesses resolve_mentions(const Discourse& discourse, const Conversation& conversation, Chains& chains,
                         const OnLinks& on_links) {
  join_person_names(discourse, conversation, chains);
  join_other_names(discourse.mentions, chains);
  Guesses guesses = Linker(discourse, conversation, chains).run(on_links);
  join_singular_they(discourse, chains);
  return guesses;
}

}  // namespace connote
