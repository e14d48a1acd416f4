#include "annotate/speaker_candidates.h"

#include <algorithm>
#include <cmath>

#include "annotate/speech_tags.h"

namespace connote {
namespace {

constexpr std::size_t kMostCandidates = 16;
constexpr std::uint32_t kMentionsBefore = 120;
constexpr std::uint32_t kMentionsAfter = 40;
constexpr std::size_t kTagsBefore = 40;
constexpr std::size_t kTagsAfter = 12;
// Enough for any speech but a lecture, whose length must not multiply the work.
constexpr std::uint32_t kMentionsInside = 100;

// What is noted of each candidate. Those of nearness hold the nearest, and the others add up.
enum Clue : std::uint8_t {
  tag_source,
  tag_antecedent,  // The model's probability that the tag's source refers to them.
  attributed,      // The model finds them to be the source of speech in the turn's sentences.
  told,
  called,
  named_inside,
  pronoun_inside,
  noun_inside,
  antecedent_of_i,
  antecedent_of_you,
  subject_before,  // Of narration in the turn's paragraph, or else just before it.
  subject_after,
  subject_introducing,
  subject_following,
  object_beside,
  narrated_before,
  narrated_after,
  subject_earlier,
  subject_later,
  quoted_before,
  quoted_after,
  narration_share,
  tag_before,
  tag_after,
  tag_share,
  called_before,
  called_after,
  called_nearby,
  kClues,
};

// From 1 down towards 0.
float nearness(std::size_t distance, float halving) {
  return halving / (halving + static_cast<float>(distance));
}
float size_of(std::size_t count) { return std::log1p(static_cast<float>(count)) / 6; }

}  // namespace

class CandidateFinder::Search {
 public:
  Search(const CandidateFinder& finder, std::size_t at)
      : finder_(finder),
        discourse_(finder.discourse_),
        parse_(discourse_.parse),
        clusters_(finder.clusters_),
        turns_(finder.conversation_.turns),
        at_(at),
        turn_(turns_[at]),
        words_(turn_.words()),
        inside_(discourse_.references.within(words_)) {}

  std::vector<Candidate> run() {
    note_tag();
    note_narration();
    note_turns();
    note_mentions();
    const auto promise = [](const Candidate& candidate) {
      const std::vector<float>& clues = candidate.evidence;
      return 9 * (clues[tag_source] + clues[attributed]) + clues[told] + clues[called] +
             clues[tag_antecedent] +
             std::max({clues[narrated_before], clues[narrated_after], clues[tag_before], clues[tag_after]}) +
             clues[called_nearby] + clues[tag_share] + clues[narration_share];
    };
    std::ranges::stable_sort(found_, std::greater(), promise);
    found_.resize(std::min(found_.size(), kMostCandidates));
    const std::vector<float> shared = of_turn();
    for (Candidate& candidate : found_) {
      for (float& clue : candidate.evidence) clue = std::min(clue, 2.0F);
      describe(candidate);
      candidate.evidence.insert(candidate.evidence.end(), shared.begin(), shared.end());
    }
    return std::move(found_);
  }

 private:
  using Node = std::optional<std::uint32_t>;

  // Null for one who cannot speak, and for an "I" or "you" in a quotation, who is not known yet.
  float* clue_of(Node node, Clue clue) {
    if (!node) return nullptr;
    const std::uint32_t cluster = clusters_.find(*node);
    if (cluster < discourse_.references.size() && discourse_.references[cluster].is_speech_role() &&
        discourse_.is_quoted(cluster))
      return nullptr;
    auto known = std::ranges::find(found_, cluster, &Candidate::cluster);
    if (known == found_.end()) {
      const Clusters::Facts& facts = clusters_.facts(cluster);
      const bool may_speak =
          finder_.conversation_.is_dialogue ? facts.is_one_person() : facts.type != EntityType::place;
      if (!may_speak && clue != tag_source && clue != attributed && clue != told) return nullptr;
      known = found_.insert(known, {cluster, std::vector<float>(kClues)});
    }
    return &known->evidence[clue];
  }
  void add(Node node, Clue clue, float amount = 1) {
    if (float* value = clue_of(node, clue)) *value += amount;
  }
  void keep_nearest(Node node, Clue clue, float amount) {
    if (float* value = clue_of(node, clue)) *value = std::max(*value, amount);
  }

  void add_antecedents(std::uint32_t reference, Clue clue) {
    const std::vector<float>& probabilities = discourse_.head_of(reference).antecedents;
    for (std::uint32_t step = 0; step + 1 < probabilities.size(); ++step) {
      const std::uint32_t antecedent = reference - 1 - step;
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
    add(turn_.called, called);
  }

  // The subject of the nearest narrated sentence between two words, from the end or from the start.
  Node subject_between(std::uint32_t begin, std::uint32_t end, bool from_end) const {
    if (begin >= end) return std::nullopt;
    const std::uint32_t first = parse_[begin].sentence;
    const std::uint32_t last = parse_[end - 1].sentence;
    for (std::uint32_t step = 0; step <= last - first; ++step) {
      const WordRange sentence = parse_.reading().sentences[from_end ? last - step : first + step].words;
      const Node subject = narrated_subject(discourse_, sentence);
      if (subject && (clusters_.facts(*subject).is_one_person() || !finder_.conversation_.is_dialogue))
        return subject;
    }
    return std::nullopt;
  }

  WordRange paragraph() const {
    const auto of = [&](std::uint32_t word) { return parse_.paragraphs()[parse_.paragraph_of(word)]; };
    return {of(words_.begin).begin, of(words_.end - 1).end};
  }
  // The turn with the narration on either side of it, as far as that bears on it.
  WordRange surroundings() const {
    const std::uint32_t since = at_ > 0 ? turns_[at_ - 1].words().end : 0;
    const std::uint32_t until = at_ + 1 < turns_.size() ? turns_[at_ + 1].words().begin : parse_.size();
    return {std::max(since, words_.begin - std::min(words_.begin, kLongestPause)),
            std::min(until, words_.end + kLongestPause)};
  }

  void note_narration() {
    const WordRange around = surroundings();
    const WordRange own{std::max(around.begin, paragraph().begin), std::min(around.end, paragraph().end)};
    add(subject_between(own.begin, words_.begin, true), subject_before);
    add(subject_between(words_.begin, own.end, false), subject_after);
    add(subject_between(around.begin, own.begin, true), subject_introducing);
    add(subject_between(own.end, around.end, false), subject_following);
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
      }
      keep_nearest(turn.called, called_nearby, near);
      if (steps == 1) add(turn.called, earlier ? called_before : called_after);
    }
  }

  void note_quoted_here(std::uint32_t index, std::array<bool, 2>& met) {
    const Reference& reference = discourse_.references[index];
    if (!reference.is_speech_role()) {
      constexpr std::array kByForm = {named_inside, noun_inside, pronoun_inside};
      if (turn_.called != index) add(index, kByForm[static_cast<std::size_t>(reference.form)], 0.5F);
    } else if (const bool is_i = reference.pronoun == Pronoun::i; !std::exchange(met[is_i], true)) {
      add_antecedents(index, is_i ? antecedent_of_i : antecedent_of_you);
    }
  }

  void note_narrated(std::uint32_t index, bool earlier, std::size_t apart) {
    const Word& head = parse_[discourse_.references[index].head];
    keep_nearest(index, earlier ? narrated_before : narrated_after, nearness(apart, 40));
    add(index, narration_share, nearness(apart, 100) / 5);
    if (is_subject(head)) {
      keep_nearest(index, earlier ? subject_earlier : subject_later, nearness(apart, 40));
    } else if (head.relation != Relation::nmod_poss &&
               paragraph().contains(discourse_.references[index].head)) {
      keep_nearest(index, object_beside, nearness(apart, 20));
    }
  }

  void note_mentions() {
    std::array<bool, 2> met{};
    const std::uint32_t end = std::min(discourse_.references.size(), inside_.end + kMentionsAfter);
    for (std::uint32_t index = inside_.begin - std::min(inside_.begin, kMentionsBefore); index < end;
         ++index) {
      if (index == inside_.begin + kMentionsInside) index = std::max(index, inside_.end - 1);
      const std::uint32_t head = discourse_.references[index].head;
      const bool earlier = head < words_.begin;
      const std::size_t apart = earlier ? words_.begin - head : head - std::min(head, words_.end);
      if (!discourse_.is_quoted(index)) {
        note_narrated(index, earlier, apart);
      } else if (inside_.contains(index)) {
        note_quoted_here(index, met);
      } else {
        keep_nearest(index, earlier ? quoted_before : quoted_after, nearness(apart, 40));
      }
    }
  }

  const Reference* source() const {
    return turn_.sources.empty() ? nullptr : &discourse_.references[turn_.sources[0]];
  }

  static void append(std::vector<float>& values, auto... more) {
    (values.push_back(static_cast<float>(more)), ...);
  }

  void describe(Candidate& candidate) const {
    const Clusters::Facts& facts = clusters_.facts(candidate.cluster);
    const Standing& standing = finder_.standings_[candidate.cluster];
    const Cue tag_cue = source() ? source()->cue : Cue::none;
    const Cue called_cue = turn_.called ? discourse_.references[*turn_.called].cue : Cue::none;
    const bool narrates = candidate.cluster == clusters_.find(clusters_.narrator());
    append(candidate.evidence, facts.named, facts.plural, facts.type != EntityType::person, narrates,
           size_of(standing.mentions), size_of(standing.tags), conflict(tag_cue, facts.cue()),
           tag_cue != Cue::none && tag_cue == facts.cue(), conflict(called_cue, facts.cue()),
           std::sqrt(std::min(candidate.evidence[tag_antecedent], 1.0F)));
  }

  std::vector<float> of_turn() const {
    const Reference* tag = source();
    const auto has_form = [&](MentionForm form) { return tag && tag->form == form; };
    const auto asks = [&](const Turn& turn) {
      return turn.words().size() > 1 && parse_[turn.words().end - 2].folded == "?";
    };
    const bool is_first = at_ == 0;
    const bool is_last = at_ + 1 == turns_.size();
    const WordRange around = surroundings();
    std::vector<float> values;
    append(values, turn_.tagged, has_form(MentionForm::name), has_form(MentionForm::noun),
           has_form(MentionForm::pronoun), tag && tag->pronoun == Pronoun::i, turn_.called.has_value(),
           turn_.told.has_value(), size_of(words_.size()), asks(turn_), !is_first && asks(turns_[at_ - 1]),
           turn_.follows_at_once, !is_last && turns_[at_ + 1].follows_at_once,
           is_first ? 0 : nearness(words_.begin - turns_[at_ - 1].words().end, 30),
           is_last ? 0 : nearness(turns_[at_ + 1].words().begin - words_.end, 30),
           paragraph().begin < words_.begin, words_.end < paragraph().end, paragraph().begin < around.begin,
           around.end < paragraph().end, words_.begin > 0 && parse_[words_.begin - 1].folded == ":",
           finder_.conversation_.is_dialogue);
    return values;
  }

  const CandidateFinder& finder_;
  const Discourse& discourse_;
  const Parse& parse_;
  const Clusters& clusters_;
  const std::vector<Turn>& turns_;
  std::size_t at_;
  const Turn& turn_;
  WordRange words_;
  WordRange inside_;  // The references among those words.
  std::vector<Candidate> found_;
};

CandidateFinder::CandidateFinder(const Discourse& discourse, const Conversation& conversation,
                                 const Guesses& guesses, const Clusters& clusters)
    : discourse_(discourse),
      conversation_(conversation),
      guesses_(guesses),
      clusters_(clusters),
      standings_(clusters.size()) {
  for (std::uint32_t index = 0; index < discourse.references.size(); ++index)
    ++standings_[clusters.find(index)].mentions;
  for (const Turn& turn : conversation.turns) {
    if (!turn.sources.empty()) ++standings_[clusters.find(turn.sources[0])].tags;
  }
}

std::vector<Candidate> CandidateFinder::of_turn(std::size_t at) const { return Search(*this, at).run(); }

}  // namespace connote
