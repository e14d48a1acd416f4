#include "annotate/speakers.h"

#include <algorithm>

#include "annotate/speech_tags.h"
#include "annotate/turn_taking.h"

namespace connote {
namespace {

using Node = std::optional<std::uint32_t>;

// With no other clue, a speaker is among those of this many turns before.
constexpr std::size_t kRecentTurns = 6;

class Attributor {
 public:
  Attributor(const Discourse& discourse, const Conversation& conversation, const Guesses& guesses,
             Clusters& clusters)
      : discourse_(discourse),
        parse_(discourse.parse),
        conversation_(conversation),
        turns_(conversation.turns),
        guesses_(guesses),
        clusters_(clusters) {}

  std::vector<Speech> run() {
    for (const Turn& turn : turns_) {
      const auto member = turn.quotations[0]->cast;
      speakers_.push_back(member                 ? clusters_.cast_member(*member)
                          : turn.sources.empty() ? Node()
                                                 : turn.sources[0]);
    }
    for (std::size_t at = 0; at < turns_.size(); ++at) {
      if (!speakers_[at] && !turns_[at].tagged) speakers_[at] = infer_speaker(at);
    }
    std::vector<Speech> speeches;
    for (std::size_t at = 0; at < turns_.size(); ++at) {
      join_speech_roles(at, Pronoun::i, speakers_[at]);
      join_speech_roles(at, Pronoun::you, hearer(at));
      for (const Quotation* quotation : turns_[at].quotations)
        speeches.push_back({quotation->words, speakers_[at]});
    }
    return speeches;
  }

 private:
  bool same(Node one, Node other) const {
    return one && other && clusters_.find(*one) == clusters_.find(*other);
  }
  bool is_one_person(Node node) const { return node && clusters_.facts(*node).is_one_person(); }
  WordRange paragraph_of(std::uint32_t word) const { return parse_.paragraphs()[parse_.paragraph_of(word)]; }

  Node speaker_at(std::size_t at, int offset) const {
    const auto other = conversation_.neighbour(at, offset);
    return other ? speakers_[*other] : std::nullopt;
  }

  // The subject of the nearest narrated sentence between two words, from the end or from the start.
  Node subject_between(std::uint32_t begin, std::uint32_t end, bool from_end) const {
    if (begin >= end) return std::nullopt;
    const std::uint32_t first = parse_[begin].sentence;
    const std::uint32_t last = parse_[end - 1].sentence;
    for (std::uint32_t step = 0; step <= last - first; ++step) {
      const WordRange sentence = parse_.reading().sentences[from_end ? last - step : first + step].words;
      const Node subject = narrated_subject(discourse_, sentence);
      if (subject && (is_one_person(subject) || !conversation_.is_dialogue)) return subject;
    }
    return std::nullopt;
  }

  // Whom the model takes the first "I" or "you" of a turn for.
  Node guessed(const Turn& turn, Pronoun pronoun) const {
    const WordRange inside = discourse_.references.within(turn.words());
    for (std::uint32_t index = inside.begin; index < inside.end; ++index) {
      if (discourse_.references[index].pronoun == pronoun && guesses_[index]) return guesses_[index];
    }
    return std::nullopt;
  }

  Node infer_speaker(std::size_t at) const {
    const Turn& turn = turns_[at];
    const WordRange words = turn.words();
    const WordRange paragraph{paragraph_of(words.begin).begin, paragraph_of(words.end - 1).end};
    const std::uint32_t since = at > 0 ? turns_[at - 1].words().end : 0;
    const std::uint32_t until = at + 1 < turns_.size() ? turns_[at + 1].words().begin : parse_.size();
    const Node introduced = subject_between(
        std::max(since, words.begin - std::min(words.begin, kLongestPause)), words.begin, true);
    std::vector<Node> options{subject_between(std::max(since, paragraph.begin), words.begin, true),
                              subject_between(words.begin, std::min(until, paragraph.end), false)};
    const std::size_t beside = options.size();
    if (!conversation_.is_dialogue) {
      options.insert(options.end(),
                     {turn.follows_at_once ? speakers_[at - 1] : introduced, guessed(turn, Pronoun::i)});
    } else {
      if (!turn.follows_at_once) options.push_back(introduced);
      if (conversation_.neighbour(at, -1))
        options.insert(options.end(),
                       {turns_[at - 1].told, named(turns_[at - 1].called), speaker_at(at, -2)});
      if (conversation_.neighbour(at, 1))
        options.insert(options.end(), {named(turns_[at + 1].called), speaker_at(at, 2)});
      options.insert(options.end(),
                     {guessed(turn, Pronoun::i), speaker_at(at, -3), speaker_at(at, 3), speaker_at(at, -4)});
      for (std::size_t back = 1; back <= std::min(at, kRecentTurns); ++back)
        options.push_back(speakers_[at - back]);
    }
    const bool is_answered = at + 1 < turns_.size() && turns_[at + 1].follows_at_once;
    for (std::size_t option = 0; option < options.size(); ++option) {
      const Node node = options[option];
      const bool speaks_twice = (turn.follows_at_once && same(node, speakers_[at - 1])) ||
                                (is_answered && same(node, speakers_[at + 1]));
      if (node && !is_spoken_of(discourse_, clusters_, turn, *node) &&
          !(option >= beside && conversation_.is_dialogue && speaks_twice))
        return node;
    }
    return std::nullopt;
  }

  Node named(Node node) const { return node && clusters_.facts(*node).named ? node : std::nullopt; }

  Node hearer(std::size_t at) const {
    const Turn& turn = turns_[at];
    std::vector<Node> options{named(turn.called)};
    // What a source tells a reporter is rarely about the reporter.
    if (conversation_.is_dialogue)
      options.insert(options.end(),
                     {turn.told, speaker_at(at, -1), speaker_at(at, 1), guessed(turn, Pronoun::you)});
    options.push_back(turn.called);
    const auto found = std::ranges::find_if(
        options, [&](Node node) { return is_one_person(node) && !same(node, speakers_[at]); });
    return found == options.end() ? std::nullopt : *found;
  }

  // With nobody to join they join each other.
  void join_speech_roles(std::size_t at, Pronoun pronoun, Node person) {
    const Turn& turn = turns_[at];
    if (!is_one_person(person)) person.reset();
    if (pronoun == Pronoun::you && person && is_one_person(turn.called) && !named(turn.called) &&
        !conflict(clusters_.facts(*turn.called).cue(), clusters_.facts(*person).cue()) &&
        !same(turn.called, speakers_[at])) {
      clusters_.join(*turn.called, *person);
    }
    for (const Quotation* quotation : turn.quotations) {
      const WordRange inside = discourse_.references.within(quotation->words);
      for (std::uint32_t index = inside.begin; index < inside.end; ++index) {
        if (discourse_.references[index].pronoun != pronoun || named(index)) continue;
        if (!person) person = index;
        clusters_.join(index, *person);
      }
    }
  }

  const Discourse& discourse_;
  const Parse& parse_;
  const Conversation& conversation_;
  const std::vector<Turn>& turns_;
  const Guesses& guesses_;
  Clusters& clusters_;
  std::vector<Node> speakers_;
};

}  // namespace

std::vector<Speech> attribute_speech(const Discourse& discourse, const Conversation& conversation,
                                     const Guesses& guesses, Clusters& clusters) {
  return Attributor(discourse, conversation, guesses, clusters).run();
}

}  // namespace connote
