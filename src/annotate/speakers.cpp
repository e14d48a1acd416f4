#include "annotate/speakers.h"

#include "annotate/speech_roles.h"

namespace connote {
namespace {

using Node = std::optional<std::uint32_t>;

class Attributor {
 public:
  Attributor(const Discourse& discourse, const Conversation& conversation, Chains& chains)
      : discourse_(discourse), conversation_(conversation), turns_(conversation.turns), chains_(chains) {}

  std::vector<Speech> run(const Guesses& guesses) {
    const std::vector<Parties> all = decide(guesses);
    resolve_speech_roles(discourse_, conversation_, all, chains_);
    std::vector<Speech> speeches;
    for (std::size_t at = 0; at < turns_.size(); ++at) {
      const auto [speaker, addressee] = all[at];
      for (const Quotation* quotation : turns_[at].quotations)
        speeches.push_back({quotation->words, speaker, addressee});
    }
    return speeches;
  }

 private:
  bool same(Node one, Node other) const { return one && other && chains_.find(*one) == chains_.find(*other); }
  bool is_one_person(Node node) const { return node && chains_.facts(*node).is_one_person(); }
  Node named(Node node) const { return node && chains_.facts(*node).named ? node : std::nullopt; }

  // As "Prado" and "the mayor, Luis Prado" do.
  bool gives_name(std::uint32_t index) const {
    const FoundMentions& mentions = discourse_.mentions;
    const auto apposition = discourse_.parse.child(mentions[index].head, Relation::appos);
    const Node apposed = apposition ? mentions.at_word(*apposition) : std::nullopt;
    return mentions[index].form == MentionForm::name ||
           (same(apposed, index) && mentions[*apposed].form == MentionForm::name);
  }

  // A script says who speaks. They speak to whom they call, or else to whoever speaks just before or after.
  std::vector<Parties> read_cues() const {
    std::vector<Parties> all(turns_.size());
    for (std::size_t at = 0; at < turns_.size(); ++at) {
      if (const auto member = turns_[at].quotations[0]->cast) all[at].speaker = chains_.cast_member(*member);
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
    if (turns_.empty() || has_cues(discourse_.document)) return read_cues();
    std::vector<Parties> all =
        decide_parties(CandidateFinder(discourse_, conversation_, guesses, chains_), turns_.size());
    for (std::size_t at = 0; at < turns_.size(); ++at) {
      const Turn& turn = turns_[at];
      const Node source = turn.sources.empty() ? Node() : turn.sources[0];
      // A label, or a name in the tag, leaves nothing to choose.
      if (turn.quotations[0]->label || turn.quotations[0]->is_anonymous || (source && gives_name(*source)))
        all[at].speaker = source;
      // The model has seen addressees in novels alone.
      if (!conversation_.is_dialogue || !all[at].addressee)
        all[at].addressee = named(turn.called) ? turn.called : turn.told;
      if (same(all[at].addressee, all[at].speaker)) all[at].addressee.reset();
    }
    return all;
  }

  const Discourse& discourse_;
  const Conversation& conversation_;
  const std::vector<Turn>& turns_;
  Chains& chains_;
};

}  // namespace

std::vector<Speech> attribute_speech(const Discourse& discourse, const Conversation& conversation,
                                     const Guesses& guesses, Chains& chains) {
  return Attributor(discourse, conversation, chains).run(guesses);
}

}  // namespace connote
