#include "annotate/coreference.h"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "annotate/descriptions.h"
#include "annotate/person_names.h"
#include "annotate/turn_taking.h"
#include "text/institution_name.h"
#include "text/word_set.h"

namespace connote {
namespace {

// Gender evidence of this weight rules out the other pronoun. Less only speaks against it.
constexpr std::uint32_t kFirmCue = 4;
constexpr float kAgainstCue = 0.03F;
// "He" and "she" nearly always have an antecedent, whatever the model's odds.
constexpr float kOddsOfNewPerson = 0.05F;
constexpr float kOddsOfSingularThey = 0.1F;

void join_other_names(const References& references, Clusters& clusters) {
  std::map<std::string, std::uint32_t> by_key;
  std::map<std::string, std::uint32_t> by_initials;
  std::vector<std::pair<std::string, std::uint32_t>> acronyms;
  for (std::uint32_t index = 0; index < references.size(); ++index) {
    const Reference& reference = references[index];
    if (reference.form != MentionForm::name || reference.names_person()) continue;
    const auto [entry, is_new] = by_key.emplace(institution_key(reference.name), index);
    clusters.join(index, entry->second);
    if (is_new) by_initials.emplace(initials_of(entry->first), index);
    if (is_new && is_acronym(reference.name)) acronyms.emplace_back(*entry);
  }
  for (const auto& [key, index] : acronyms) {
    const auto full = by_initials.find(key);
    if (full != by_initials.end() && references[full->second].type == references[index].type)
      clusters.join(index, full->second);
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
  const WordRange words = discourse.references[name].words;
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
  Linker(const Discourse& discourse, const Conversation& conversation, Clusters& clusters)
      : discourse_(discourse),
        references_(discourse.references),
        clusters_(clusters),
        guesses_(references_.size()),
        in_screenplay_(discourse.kind() == DocumentKind::screenplay),
        turn_taking_(discourse, conversation, clusters),
        descriptions_(discourse, conversation, clusters) {}

  Guesses run() {
    for (std::uint32_t index = 0; index < references_.size(); ++index) {
      if (const auto other = references_[index].apposed_to;
          other && may_join(index, *other) && !both_named(index, *other)) {
        clusters_.join(index, *other);
      }
    }
    for (std::uint32_t index = 0; index < references_.size(); ++index) {
      const Reference& reference = references_[index];
      if (reference.names_person()) note_name(index);
      if (is_deferred(index)) {
        guesses_[index] = best_antecedent(index);
      } else if (reference.pronoun == Pronoun::i) {
        clusters_.join(index, clusters_.narrator());
      } else if (const auto person = stated_they(index)) {
        clusters_.join(index, *person);
      } else if (const auto antecedent = best_antecedent(index)) {
        clusters_.join(index, *antecedent);
      }
    }
    return std::move(guesses_);
  }

 private:
  void note_name(std::uint32_t name) {
    if (goes_by_they(discourse_, name)) go_by_they_.insert(clusters_.find(name));
    last_they_ = go_by_they_.contains(clusters_.find(name)) ? std::optional(name) : std::nullopt;
  }

  // Someone who is said to go by "they" is meant by it, until another name or a plural comes between.
  std::optional<std::uint32_t> stated_they(std::uint32_t index) {
    if (!last_they_ || references_[index].pronoun != Pronoun::they || discourse_.is_quoted(index))
      return std::nullopt;
    if (has_plural(discourse_.parse, {references_[*last_they_].head + 1, references_[index].head}))
      last_they_.reset();
    return last_they_ ? std::exchange(last_they_, index) : std::nullopt;
  }

  bool is_deferred(std::uint32_t index) const {
    return references_[index].is_speech_role() && discourse_.is_quoted(index);
  }
  bool both_named(std::uint32_t one, std::uint32_t other) const {
    return clusters_.facts(one).named && clusters_.facts(other).named;
  }

  bool may_join(std::uint32_t one, std::uint32_t other) const {
    const Clusters::Facts& first = clusters_.facts(one);
    const Clusters::Facts& second = clusters_.facts(other);
    if (first.type != EntityType::person && second.type != EntityType::person) return true;
    if (first.plural && second.plural) return true;
    return first.type == second.type && first.plural == second.plural && !conflict(first.cue(), second.cue());
  }

  // As "the Times" is of "The New York Times".
  bool is_shortened(const Reference& name, const Reference& fuller) const {
    if (name.form != MentionForm::name || fuller.form != MentionForm::name) return false;
    if (name.type != EntityType::organization || fuller.type != EntityType::organization) return false;
    const std::string part = institution_key(name.name);
    const std::string whole = institution_key(fuller.name);
    return whole.starts_with(part + ' ') || whole.ends_with(' ' + part);
  }

  // What the model's probability for a link is multiplied by.
  float fit(std::uint32_t index, std::uint32_t antecedent, std::uint32_t cluster) const {
    const Reference& reference = references_[index];
    const Clusters::Facts& facts = clusters_.facts(cluster);
    const bool one_person = facts.is_one_person();
    const bool is_narrator = cluster == clusters_.find(clusters_.narrator());
    if (both_named(index, cluster)) return is_shortened(reference, references_[antecedent]);
    switch (reference.pronoun) {
      case Pronoun::i:
        return one_person;
      case Pronoun::you:
        return is_deferred(index) ? facts.type == EntityType::person
                                  : references_[antecedent].pronoun == Pronoun::you;
      case Pronoun::he:
      case Pronoun::she:
        if (!one_person || (is_narrator && !discourse_.is_quoted(index))) return 0;
        if (!conflict(reference.cue, facts.cue())) return 1;
        return std::max(facts.female, facts.male) >= kFirmCue ? 0 : kAgainstCue;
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
    if (is_narrator && discourse_.parse[reference.head].relation != Relation::vocative) return 0;
    if (descriptions_.rules_out(index, cluster)) return 0;
    // "His companion" is not he.
    const auto owner = discourse_.parse.child(reference.head, Relation::nmod_poss);
    const auto owning = owner ? references_.at_word(*owner) : std::nullopt;
    return may_join(index, cluster) && !(owning && clusters_.find(*owning) == cluster);
  }

  std::optional<std::uint32_t> best_antecedent(std::uint32_t index) const {
    const Reference& reference = references_[index];
    const std::vector<float>& probabilities = discourse_.head_of(index).antecedents;
    // A screenplay's action does not refer back into its dialogue.
    const bool skips_quotes = in_screenplay_ && !discourse_.is_quoted(index);
    std::vector<std::pair<std::uint32_t, float>> shares;
    const auto add = [&](std::uint32_t antecedent, float probability) {
      if (probability < 1e-7F || (skips_quotes && discourse_.is_quoted(antecedent))) return;
      const std::uint32_t cluster = clusters_.find(guesses_[antecedent].value_or(antecedent));
      if (cluster < references_.size() && is_deferred(cluster)) return;
      const bool own = cluster == clusters_.find(index);
      const float share = probability * (own ? 1 : fit(index, antecedent, cluster));
      const auto known = std::ranges::find(shares, cluster, &std::pair<std::uint32_t, float>::first);
      (known == shares.end() ? shares.emplace_back(cluster, 0) : *known).second += share;
    };
    for (std::uint32_t step = 0; step + 1 < probabilities.size(); ++step)
      add(index - 1 - step, probabilities[step]);
    if (const auto memory = descriptions_.recall(index)) add(memory->reference, memory->weight);
    for (auto& [cluster, share] : shares) share *= turn_taking_.odds(index, cluster);
    const bool personal = is_he_or_she(reference.pronoun);
    const auto best = std::ranges::max_element(shares, {}, &std::pair<std::uint32_t, float>::second);
    if (best != shares.end() && best->second > probabilities.back() * (personal ? kOddsOfNewPerson : 1))
      return best->first;
    return personal && skips_quotes ? last_speaker(index) : std::nullopt;
  }

  // The nearest of the last few speakers in a screenplay whom a pronoun fits.
  std::optional<std::uint32_t> last_speaker(std::uint32_t index) const {
    constexpr std::ptrdiff_t kSpeeches = 4;
    const std::ptrdiff_t after =
        std::ranges::lower_bound(discourse_.quoted, references_[index].head, {}, &WordRange::begin) -
        discourse_.quoted.begin();
    for (std::ptrdiff_t at = after - 1; at >= std::max<std::ptrdiff_t>(0, after - kSpeeches); --at) {
      const auto member = discourse_.quotations[at].cast;
      if (member && may_join(index, clusters_.cast_member(*member))) return clusters_.cast_member(*member);
    }
    return std::nullopt;
  }

  const Discourse& discourse_;
  const References& references_;
  Clusters& clusters_;
  Guesses guesses_;
  bool in_screenplay_;
  TurnTaking turn_taking_;
  Descriptions descriptions_;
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
void join_singular_they(const Discourse& discourse, Clusters& clusters) {
  const References& references = discourse.references;
  std::vector<std::uint32_t> theys(clusters.size());
  std::vector<std::uint32_t> sizes(clusters.size());
  std::vector<bool> gendered(clusters.size());
  for (std::uint32_t index = 0; index < references.size(); ++index) {
    const std::uint32_t cluster = clusters.find(index);
    ++sizes[cluster];
    theys[cluster] += references[index].pronoun == Pronoun::they && !discourse.is_quoted(index);
    if (references[index].cue != Cue::none) gendered[cluster] = true;
  }
  for (std::uint32_t index = 1; index < references.size(); ++index) {
    if (theys[index] < 2 || theys[index] != sizes[index] ||
        follows_plural(discourse.parse, references[index].head))
      continue;
    for (std::uint32_t before = index; before-- > 0;) {
      const Word& word = discourse.parse[references[before].head];
      if (word.sentence + 1 < discourse.parse[references[index].head].sentence) break;
      if (!references[before].names_person() || !is_subject(word)) continue;
      if (!gendered[clusters.find(before)]) clusters.join(index, before);
      break;
    }
  }
}

}  // namespace

Guesses resolve_references(const Discourse& discourse, const Conversation& conversation, Clusters& clusters) {
  join_person_names(discourse, conversation, clusters);
  join_other_names(discourse.references, clusters);
  Guesses guesses = Linker(discourse, conversation, clusters).run();
  join_singular_they(discourse, clusters);
  return guesses;
}

}  // namespace connote
