#include "annotate/speaker_candidates.h"

#include <algorithm>

#include "annotate/speech_tags.h"
#include "annotate/turn_evidence.h"
#include "text/speech_verbs.h"

namespace connote {
namespace {

constexpr std::size_t kMostCandidates = 10;
constexpr std::uint32_t kMentionsBefore = 120;
constexpr std::uint32_t kMentionsAfter = 40;
constexpr std::size_t kTagsBefore = 40;
constexpr std::size_t kTagsAfter = 12;
// Enough for any speech but a lecture, whose length must not multiply the work.
constexpr std::uint32_t kMentionsInside = 100;

// The narrated sentences whose subjects may tell who speaks.
enum Beat : std::uint8_t {
  before,       // The last before the turn in its paragraph.
  after,        // The first after its start.
  introducing,  // The last of the paragraphs above.
  following,
  opening,  // The first after the paragraph of the turn before.
  kBeats,
};

// What is noted of each candidate. Those of nearness hold the nearest, and the others add up.
enum Clue : std::uint8_t {
  tag_source,
  tag_antecedent,  // The model's probability that the tag's source refers to them.
  attributed,      // The model finds them to be the source of speech in the turn's sentences.
  told,
  called,
  set_off,
  named_inside,
  pronoun_inside,
  noun_inside,
  antecedent_of_i,
  antecedent_of_you,
  object_beside,
  faced,         // Turned to or looked at, just before the turn or in it.
  spoke_before,  // "She told him so", in the narration.
  spoke_after,
  heard_before,
  narrated_before,
  narrated_after,
  named_before,
  named_after,
  subject_earlier,
  subject_later,
  quoted_before,
  quoted_after,
  talked_about,
  narration_share,
  tag_before,
  tag_after,
  tag_share,
  name_tag_before,
  name_tag_after,
  called_before,
  called_after,
  called_nearby,
  subject_of_beat,
  antecedent_of_beat = subject_of_beat + int{kBeats},
  kClues = antecedent_of_beat + int{kBeats},
};

std::vector<std::optional<std::uint32_t>> named_speakers(const Discourse& discourse,
                                                         const Conversation& conversation,
                                                         const Chains& chains) {
  std::vector<std::optional<std::uint32_t>> speakers;
  for (const Turn& turn : conversation.turns) {
    const bool is_sure = !turn.sources.empty() && !is_he_or_she(discourse.mentions[turn.sources[0]].pronoun);
    speakers.push_back(is_sure ? std::optional(chains.find(turn.sources[0])) : std::nullopt);
  }
  return speakers;
}

}  // namespace

class CandidateFinder::Search {
 public:
  Search(const CandidateFinder& finder, std::size_t at)
      : finder_(finder),
        nodes_(finder.nodes_),
        discourse_(finder.discourse_),
        mentions_(discourse_.mentions),
        parse_(discourse_.parse),
        turns_(finder.conversation_.turns),
        at_(at),
        turn_(turns_[at]),
        words_(turn_.words()),
        paragraphs_(paragraphs_of(parse_, turn_)),
        inside_(mentions_.within(words_)) {}

  TurnEvidence run() {
    note_tag();
    note_narration();
    note_turns();
    note_mentions();
    const auto promise = [](const Found& found) {
      const auto& clues = found.clues;
      return 9 * (clues[tag_source] + clues[attributed]) + clues[told] + clues[called] +
             clues[tag_antecedent] +
             std::max({clues[narrated_before], clues[narrated_after], clues[tag_before], clues[tag_after]}) +
             clues[called_nearby] + clues[tag_share] + clues[narration_share];
    };
    std::ranges::stable_sort(found_, std::greater(), promise);
    found_.resize(std::min(found_.size(), kMostCandidates));
    TurnEvidence result{evidence_of_turn(discourse_, finder_.conversation_, finder_.habits_, at_)};
    for (const Index beat : beats_) {
      append(result.evidence, beat && mentions_[*beat].form == MentionForm::name,
             beat && mentions_[*beat].form != MentionForm::name);
    }
    append(result.evidence, size_of(found_.size()), !found_.empty() && nodes_[found_[0].chain].facts.named);
    for (const Found& found : found_) result.candidates.push_back({found.chain, evidence_of(found)});
    return result;
  }

 private:
  using Index = std::optional<std::uint32_t>;
  struct Found {
    std::uint32_t chain = 0;
    std::array<float, kClues> clues{};
  };

  const Chains::Facts& facts_of(std::uint32_t node) const { return nodes_[nodes_[node].chain].facts; }

  // Null for one who cannot speak, and for an "I" or "you" in a quotation, who is not known yet.
  float* clue_of(Index node, int clue) {
    if (!node) return nullptr;
    const std::uint32_t chain = nodes_[*node].chain;
    if (nodes_[chain].is_quoted && mentions_[chain].is_speech_role()) return nullptr;
    auto known = std::ranges::find(found_, chain, &Found::chain);
    if (known == found_.end()) {
      const Chains::Facts& facts = facts_of(chain);
      const bool may_speak =
          finder_.conversation_.is_dialogue ? facts.is_one_person() : facts.type != EntityType::place;
      if (!may_speak && clue != tag_source && clue != attributed && clue != told) return nullptr;
      known = found_.insert(known, {chain});
    }
    return &known->clues[clue];
  }
  void add(Index node, int clue, float amount = 1) {
    if (float* value = clue_of(node, clue)) *value += amount;
  }
  void keep_nearest(Index node, Clue clue, float amount) {
    if (float* value = clue_of(node, clue)) *value = std::max(*value, amount);
  }

  // A name says who it is, whatever the model's odds.
  void add_antecedents(std::uint32_t mention, int clue) {
    if (mentions_[mention].form == MentionForm::name) return add(mention, clue);
    const std::vector<float>& probabilities = discourse_.head_of(mention).antecedents;
    for (std::uint32_t step = 0; step + 1 < probabilities.size(); ++step) {
      const std::uint32_t antecedent = mention - 1 - step;
      if (probabilities[step] > 0.002F)
        add(finder_.guesses_[antecedent].value_or(antecedent), clue, probabilities[step]);
    }
  }

  void note_tag() {
    if (!turn_.sources.empty()) {
      add(turn_.sources[0], tag_source);
      add_antecedents(turn_.sources[0], tag_antecedent);
    }
    const std::vector<Attribution>& all = parse_.reading().attributions;
    auto next =
        std::ranges::upper_bound(all, words_.begin, {}, [](const Attribution& one) { return one.words.end; });
    for (; next != all.end() && next->words.begin < words_.end; ++next) {
      if (!discourse_.in_quote(next->source))
        keep_nearest(source_at(discourse_, next->source), attributed, 1);
    }
    add(turn_.told, told);
    for (const std::uint32_t vocative : turn_.vocatives) keep_nearest(vocative, called, 1);
  }

  // The subject of the nearest narrated sentence between two words, from the end or from the start.
  Index subject_between(std::uint32_t begin, std::uint32_t end, bool from_end) const {
    if (begin >= end) return std::nullopt;
    const std::uint32_t first = parse_[begin].sentence;
    const std::uint32_t last = parse_[end - 1].sentence;
    for (std::uint32_t step = 0; step <= last - first; ++step) {
      const WordRange sentence = parse_.reading().sentences[from_end ? last - step : first + step].words;
      const Index subject = narrated_subject(discourse_, sentence);
      if (subject && (facts_of(*subject).is_one_person() || !finder_.conversation_.is_dialogue))
        return subject;
    }
    return std::nullopt;
  }

  void note_verb(std::uint32_t verb) {
    const bool earlier = verb < words_.begin;
    const float near = nearness(earlier ? words_.begin - verb : verb - std::min(verb, words_.end), 20);
    if (verb < paragraphs_.end) keep_nearest(hearer_of(discourse_, verb), faced, near);
    if (!is_speech_verb(parse_[verb].lemma) || verb == turn_.verb) return;
    if (const auto doer = doer_of(discourse_, verb))
      keep_nearest(source_at(discourse_, *doer), earlier ? spoke_before : spoke_after, near);
    if (earlier) keep_nearest(hearer_of(discourse_, verb), heard_before, near);
  }

  void note_narration() {
    const std::uint32_t since = at_ > 0 ? turns_[at_ - 1].words().end : 0;
    const std::uint32_t until = at_ + 1 < turns_.size() ? turns_[at_ + 1].words().begin : parse_.size();
    const WordRange around{std::max(since, words_.begin - std::min(words_.begin, kLongestPause)),
                           std::min(until, words_.end + kLongestPause)};
    const WordRange own{std::max(around.begin, paragraphs_.begin), std::min(around.end, paragraphs_.end)};
    // What shares a paragraph with another turn tells of that turn's speaker.
    const WordRange free{
        at_ > 0 ? std::max(around.begin, paragraphs_of(parse_, turns_[at_ - 1]).end) : around.begin,
        at_ + 1 < turns_.size() ? std::min(around.end, paragraphs_of(parse_, turns_[at_ + 1]).begin)
                                : around.end};
    beats_ = {subject_between(own.begin, words_.begin, true), subject_between(words_.begin, own.end, false),
              subject_between(free.begin, own.begin, true), subject_between(own.end, free.end, false),
              subject_between(free.begin, words_.begin, false)};
    for (int beat = 0; beat < kBeats; ++beat) {
      add(beats_[beat], subject_of_beat + beat);
      if (beats_[beat]) add_antecedents(*beats_[beat], antecedent_of_beat + beat);
    }
    for (std::uint32_t word = std::min(free.begin, own.begin); word < std::max(free.end, own.end); ++word) {
      if (parse_[word].word_class == WordClass::verb && !discourse_.in_quote(word)) note_verb(word);
    }
  }

  void note_turns() {
    for (std::size_t other = at_ - std::min(at_, kTagsBefore);
         other < std::min(turns_.size(), at_ + 1 + kTagsAfter); ++other) {
      if (other == at_) continue;
      const Turn& turn = turns_[other];
      const bool earlier = other < at_;
      const std::size_t steps = earlier ? at_ - other : other - at_;
      const std::size_t apart = earlier ? words_.begin - turn.words().end : turn.words().begin - words_.end;
      const float near = nearness(steps - 1, 4) * nearness(apart, 600);
      if (!turn.sources.empty()) {
        keep_nearest(turn.sources[0], earlier ? tag_before : tag_after, near);
        add(turn.sources[0], tag_share, near / 3);
        if (mentions_[turn.sources[0]].form == MentionForm::name)
          keep_nearest(turn.sources[0], earlier ? name_tag_before : name_tag_after, near);
      }
      if (!turn.called) continue;
      for (const std::uint32_t vocative : {turn.vocatives.front(), turn.vocatives.back()}) {
        keep_nearest(vocative, called_nearby, near);
        if (steps == 1) keep_nearest(vocative, earlier ? called_before : called_after, 1);
      }
    }
  }

  void note_quoted_here(std::uint32_t index, std::array<bool, 2>& met) {
    const FoundMention& mention = mentions_[index];
    if (mention.is_speech_role()) {
      const bool is_i = mention.pronoun == Pronoun::i;
      if (!std::exchange(met[is_i], true)) add_antecedents(index, is_i ? antecedent_of_i : antecedent_of_you);
    } else if (!std::ranges::binary_search(turn_.vocatives, index)) {
      constexpr std::array kByForm = {named_inside, noun_inside, pronoun_inside};
      const bool may_call = mention.form == MentionForm::name && is_set_off(discourse_, index);
      add(index, may_call ? set_off : kByForm[static_cast<std::size_t>(mention.form)], 0.5F);
    }
  }

  void note_narrated(std::uint32_t index, bool earlier, std::size_t apart) {
    const FoundMention& mention = mentions_[index];
    const Word& head = parse_[mention.head];
    keep_nearest(index, earlier ? narrated_before : narrated_after, nearness(apart, 40));
    add(index, narration_share, nearness(apart, 100) / 5);
    if (mention.form == MentionForm::name)
      keep_nearest(index, earlier ? named_before : named_after, nearness(apart, 100));
    if (is_subject(head)) {
      keep_nearest(index, earlier ? subject_earlier : subject_later, nearness(apart, 40));
    } else if (head.relation != Relation::nmod_poss && paragraphs_.contains(mention.head)) {
      keep_nearest(index, object_beside, nearness(apart, 20));
    }
  }

  void note_mentions() {
    std::array<bool, 2> met{};
    const std::uint32_t end = std::min(mentions_.size(), inside_.end + kMentionsAfter);
    for (std::uint32_t index = inside_.begin - std::min(inside_.begin, kMentionsBefore); index < end;
         ++index) {
      if (index == inside_.begin + kMentionsInside) index = std::max(index, inside_.end - 1);
      const FoundMention& mention = mentions_[index];
      const bool earlier = mention.head < words_.begin;
      const std::size_t apart =
          earlier ? words_.begin - mention.head : mention.head - std::min(mention.head, words_.end);
      if (!nodes_[index].is_quoted) {
        note_narrated(index, earlier, apart);
      } else if (inside_.contains(index)) {
        note_quoted_here(index, met);
      } else {
        keep_nearest(index, earlier ? quoted_before : quoted_after, nearness(apart, 40));
        if (mention.form == MentionForm::name && !nodes_[index].is_vocative)
          add(index, talked_about, nearness(apart, 60) / 2);
      }
    }
  }

  std::vector<float> evidence_of(const Found& found) const {
    std::vector<float> evidence;
    evidence.reserve(kEvidenceOfCandidate);
    for (const float clue : found.clues) evidence.push_back(std::min(clue, 2.0F));
    const Node& own = nodes_[found.chain];
    const Cue cue = own.facts.cue();
    const auto cue_of = [&](Index index) { return index ? mentions_[*index].cue : Cue::none; };
    const Cue tag_cue = turn_.sources.empty() ? Cue::none : cue_of(turn_.sources[0]);
    append(evidence, own.facts.named, own.facts.plural, own.facts.type != EntityType::person,
           found.chain == finder_.narrator_, size_of(own.mentions), size_of(own.tags),
           static_cast<float>(own.narrated) / static_cast<float>(own.mentions + 1), conflict(tag_cue, cue),
           tag_cue != Cue::none && tag_cue == cue, conflict(cue_of(turn_.called), cue),
           conflict(cue_of(beats_[before]), cue), conflict(cue_of(beats_[after]), cue),
           conflict(cue_of(beats_[introducing]), cue),
           std::sqrt(std::min(found.clues[tag_antecedent], 1.0F)));
    for (const float odds : finder_.habits_.fit(at_, found.chain))
      append(evidence, std::clamp(odds / 4, 0.0F, 2.0F), std::clamp(-odds / 4, 0.0F, 2.0F));
    return evidence;
  }

  const CandidateFinder& finder_;
  const std::vector<Node>& nodes_;
  const Discourse& discourse_;
  const FoundMentions& mentions_;
  const Parse& parse_;
  const std::vector<Turn>& turns_;
  std::size_t at_;
  const Turn& turn_;
  WordRange words_;
  WordRange paragraphs_;
  WordRange inside_;  // The mentions among the turn's words.
  std::array<Index, kBeats> beats_;
  std::vector<Found> found_;
};

std::vector<CandidateFinder::Node> CandidateFinder::nodes_of(const Discourse& discourse,
                                                             const Conversation& conversation,
                                                             const Chains& chains) {
  std::vector<Node> nodes(chains.size());
  for (std::uint32_t node = 0; node < chains.size(); ++node) {
    nodes[node].chain = chains.find(node);
    nodes[node].facts = chains.facts(node);
    if (node >= discourse.mentions.size()) continue;
    nodes[node].is_quoted = discourse.is_quoted(node);
    ++nodes[nodes[node].chain].mentions;
    nodes[nodes[node].chain].narrated += !nodes[node].is_quoted;
  }
  for (const Turn& turn : conversation.turns) {
    if (!turn.sources.empty()) ++nodes[nodes[turn.sources[0]].chain].tags;
    for (const std::uint32_t vocative : turn.vocatives) nodes[vocative].is_vocative = true;
  }
  return nodes;
}

CandidateFinder::CandidateFinder(const Discourse& discourse, const Conversation& conversation,
                                 const Guesses& guesses, const Chains& chains)
    : discourse_(discourse),
      conversation_(conversation),
      guesses_(guesses),
      nodes_(nodes_of(discourse, conversation, chains)),
      narrator_(chains.find(chains.narrator())),
      habits_(discourse, conversation.turns, named_speakers(discourse, conversation, chains)) {}

TurnEvidence CandidateFinder::of_turn(std::size_t at) const { return Search(*this, at).run(); }

}  // namespace connote
