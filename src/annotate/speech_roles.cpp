#include "annotate/speech_roles.h"

#include <algorithm>
#include <map>

#include "text/unicode.h"

namespace connote {
namespace {

using Node = std::optional<std::uint32_t>;

class RoleResolver {
 public:
  RoleResolver(const Discourse& discourse, const Conversation& conversation, Chains& chains)
      : discourse_(discourse), mentions_(discourse.mentions), conversation_(conversation), chains_(chains) {}

  void run(std::span<const Parties> parties) {
    for (std::size_t at = 0; at < parties.size(); ++at) {
      const Turn& turn = conversation_.turns[at];
      const Node speaker = one_person(parties[at].speaker);
      // What a source tells a reporter is rarely about the reporter.
      Node hearer = one_person(parties[at].addressee && conversation_.is_dialogue ? parties[at].addressee
                                                                                  : turn.called);
      if (hearer == speaker) hearer.reset();
      for (const std::uint32_t source : turn.sources) move_if_fit(source, speaker);
      for (const std::uint32_t vocative : turn.vocatives) move_if_fit(vocative, hearer);
      resolve_pronouns(turn, speaker, hearer);
      if (speaker && discourse_.kind() == DocumentKind::screenplay) join_role(turn, *speaker);
    }
    chains_.move(std::vector<std::pair<std::uint32_t, std::uint32_t>>(moves_.begin(), moves_.end()));
    for (const auto& [index, person] : joins_) {
      if (!chains_.facts(index).named) chains_.join(index, person);
    }
  }

 private:
  Node one_person(Node node) const {
    return node && chains_.facts(*node).is_one_person() ? Node(chains_.find(*node)) : std::nullopt;
  }

  std::uint32_t chain_of(std::uint32_t index) const {
    const auto moved = moves_.find(index);
    return moved == moves_.end() ? chains_.find(index) : moved->second;
  }

  bool fits(const FoundMention& mention, std::uint32_t chain) const {
    return !conflict(mention.cue, chains_.facts(chain).cue());
  }

  void move_if_fit(std::uint32_t index, Node person) {
    const FoundMention& mention = mentions_[index];
    const bool is_open = is_he_or_she(mention.pronoun) ||
                         (mention.form == MentionForm::noun && mention.type == EntityType::person &&
                          !mention.plural && !mention.apposed_to);
    if (person && is_open && chains_.find(index) != *person && fits(mention, *person))
      moves_[index] = *person;
  }

  // "The nurse" in the action around a speech by NURSE or NURSE #2, with the pronouns that refer to her.
  void join_role(const Turn& turn, std::uint32_t speaker) {
    const std::optional<std::size_t> member = turn.quotations[0]->cast;
    if (!member) return;
    std::string role = fold(discourse_.document.cast[*member]);
    role.erase(role.find_last_not_of("0123456789# ") + 1);
    role.erase(0, role.rfind(' ') + 1);
    const WordRange words = turn.words();
    const WordRange near =
        mentions_.within({words.begin - std::min(words.begin, kLongestPause), words.end + kLongestPause / 2});
    for (std::uint32_t index = near.begin; index < near.end; ++index) {
      const FoundMention& mention = mentions_[index];
      if (mention.form == MentionForm::noun && discourse_.parse[mention.head].folded == role &&
          one_person(index) && !discourse_.is_quoted(index) &&
          !conflict(chains_.facts(index).cue(), chains_.facts(speaker).cue()))
        joins_.emplace_back(index, speaker);
    }
  }

  // Whom else the model takes a "he" or "she" for.
  Node third_person(std::uint32_t index, Node speaker, Node hearer) const {
    const std::vector<float>& probabilities = discourse_.head_of(index).antecedents;
    std::map<std::uint32_t, float> shares;
    for (std::uint32_t step = 0; step + 1 < probabilities.size(); ++step) {
      const std::uint32_t antecedent = index - 1 - step;
      const std::uint32_t chain = chain_of(antecedent);
      if (chain != speaker && chain != hearer && one_person(chain) &&
          !mentions_[antecedent].is_speech_role() && fits(mentions_[index], chain))
        shares[chain] += probabilities[step];
    }
    const auto best = std::ranges::max_element(shares, {}, [](const auto& share) { return share.second; });
    return best == shares.end() ? Node() : best->first;
  }

  void resolve_pronouns(const Turn& turn, Node speaker, Node hearer) {
    // With nobody to join, each "I" joins the first, and each "you" too.
    Node first_person = speaker;
    Node second_person = hearer;
    for (const Quotation* quotation : turn.quotations) {
      const WordRange inside = mentions_.within(quotation->words);
      for (std::uint32_t index = inside.begin; index < inside.end; ++index) {
        const FoundMention& mention = mentions_[index];
        if (mention.is_speech_role()) {
          Node& person = mention.pronoun == Pronoun::i ? first_person : second_person;
          if (!person) person = index;
          joins_.emplace_back(index, *person);
        } else if (is_he_or_she(mention.pronoun) &&
                   (chain_of(index) == speaker || chain_of(index) == hearer)) {
          if (const Node other = third_person(index, speaker, hearer)) moves_[index] = *other;
        }
      }
    }
  }

  const Discourse& discourse_;
  const FoundMentions& mentions_;
  const Conversation& conversation_;
  Chains& chains_;
  std::map<std::uint32_t, std::uint32_t> moves_;  // Mentions, and the chains that they belong in.
  std::vector<std::pair<std::uint32_t, std::uint32_t>>
      joins_;  // The same, for those that bring their chains.
};

}  // namespace

void resolve_speech_roles(const Discourse& discourse, const Conversation& conversation,
                          std::span<const Parties> parties, Chains& chains) {
  RoleResolver(discourse, conversation, chains).run(parties);
}

}  // namespace connote
