#include "annotate/speakers.h"

#include "annotate/speaker_model.h"

namespace connote {
namespace {

using Node = std::optional<std::uint32_t>;

class Attributor {
 public:
  Attributor(const Discourse& discourse, const Conversation& conversation, Clusters& clusters)
      : discourse_(discourse), conversation_(conversation), turns_(conversation.turns), clusters_(clusters) {}

  std::vector<Speech> run(const Guesses& guesses) {
    const std::vector<Parties> all = decide(guesses);
    std::vector<Speech> speeches;
    for (std::size_t at = 0; at < turns_.size(); ++at) {
      const auto [speaker, addressee] = all[at];
      join_speech_roles(turns_[at], speaker, Pronoun::i, speaker);
      // What a source tells a reporter is rarely about the reporter.
      const Node hearer = addressee && conversation_.is_dialogue ? addressee : turns_[at].called;
      join_speech_roles(turns_[at], speaker, Pronoun::you, same(hearer, speaker) ? std::nullopt : hearer);
      for (const Quotation* quotation : turns_[at].quotations)
        speeches.push_back({quotation->words, speaker, addressee});
    }
    return speeches;
  }

 private:
  bool same(Node one, Node other) const {
    return one && other && clusters_.find(*one) == clusters_.find(*other);
  }
  bool is_one_person(Node node) const { return node && clusters_.facts(*node).is_one_person(); }
  bool is_named(std::uint32_t node) const { return clusters_.facts(node).named; }

  Node named(Node node) const { return node && is_named(*node) ? node : std::nullopt; }

  // A script says who speaks. They speak to whom they call, or else to whoever speaks just before or after.
  std::vector<Parties> read_cues() const {
    std::vector<Parties> all(turns_.size());
    for (std::size_t at = 0; at < turns_.size(); ++at) {
      if (const auto member = turns_[at].quotations[0]->cast)
        all[at].speaker = clusters_.cast_member(*member);
    }
    for (std::size_t at = 0; at < turns_.size(); ++at) {
      const auto beside = [&](int offset) {
        const auto other = conversation_.neighbour(at, offset);
        return other ? all[*other].speaker : std::nullopt;
      };
      for (const Node node : {named(turns_[at].called), beside(-1), beside(1)}) {
        if (!all[at].addressee && is_one_person(node) && !same(node, all[at].speaker))
          all[at].addressee = node;
      }
    }
    return all;
  }

  std::vector<Parties> decide(const Guesses& guesses) const {
    const Quotation* first = turns_.empty() ? nullptr : turns_[0].quotations[0];
    if (first != nullptr && (first->cast || first->is_anonymous)) return read_cues();
    std::vector<Parties> all =
        decide_parties(CandidateFinder(discourse_, conversation_, guesses, clusters_), turns_.size());
    for (std::size_t at = 0; at < turns_.size(); ++at) {
      const Turn& turn = turns_[at];
      if (turn.quotations[0]->label) all[at].speaker = turn.sources[0];
      // The model has seen addressees in novels alone.
      if (!conversation_.is_dialogue || !all[at].addressee)
        all[at].addressee = named(turn.called) ? turn.called : turn.told;
      if (same(all[at].addressee, all[at].speaker)) all[at].addressee.reset();
    }
    return all;
  }

  // With nobody to join they join each other.
  void join_speech_roles(const Turn& turn, Node speaker, Pronoun pronoun, Node person) {
    if (!is_one_person(person)) person.reset();
    if (pronoun == Pronoun::you && person && is_one_person(turn.called) && !is_named(*turn.called) &&
        !conflict(clusters_.facts(*turn.called).cue(), clusters_.facts(*person).cue()) &&
        !same(turn.called, speaker)) {
      clusters_.join(*turn.called, *person);
    }
    for (const Quotation* quotation : turn.quotations) {
      const WordRange inside = discourse_.references.within(quotation->words);
      for (std::uint32_t index = inside.begin; index < inside.end; ++index) {
        if (discourse_.references[index].pronoun != pronoun || is_named(index)) continue;
        if (!person) person = index;
        clusters_.join(index, *person);
      }
    }
  }

  const Discourse& discourse_;
  const Conversation& conversation_;
  const std::vector<Turn>& turns_;
  Clusters& clusters_;
};

}  // namespace

std::vector<Speech> attribute_speech(const Discourse& discourse, const Conversation& conversation,
                                     const Guesses& guesses, Clusters& clusters) {
  return Attributor(discourse, conversation, clusters).run(guesses);
}

}  // namespace connote
