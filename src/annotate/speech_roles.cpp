#include "annotate/speech_roles.h"

#include <algorithm>
#include <map>

#include "text/unicode.h"

namespace connote {
namespace {

using Node = std::optional<std::uint32_t>;

class RoleResolver {
 public:
  RoleResolver(const Discourse& discourse, const Conversation& conversation, Clusters& clusters)
      : discourse_(discourse),
        references_(discourse.references),
        conversation_(conversation),
        clusters_(clusters) {}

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
    clusters_.move(std::vector<std::pair<std::uint32_t, std::uint32_t>>(moves_.begin(), moves_.end()));
    for (const auto& [index, person] : joins_) {
      if (!clusters_.facts(index).named) clusters_.join(index, person);
    }
  }

 private:
  Node one_person(Node node) const {
    return node && clusters_.facts(*node).is_one_person() ? Node(clusters_.find(*node)) : std::nullopt;
  }

  std::uint32_t cluster_of(std::uint32_t index) const {
    const auto moved = moves_.find(index);
    return moved == moves_.end() ? clusters_.find(index) : moved->second;
  }

  bool fits(const Reference& reference, std::uint32_t cluster) const {
    return !conflict(reference.cue, clusters_.facts(cluster).cue());
  }

  void move_if_fit(std::uint32_t index, Node person) {
    const Reference& reference = references_[index];
    const bool is_open = is_he_or_she(reference.pronoun) ||
                         (reference.form == MentionForm::noun && reference.type == EntityType::person &&
                          !reference.plural && !reference.apposed_to);
    if (person && is_open && clusters_.find(index) != *person && fits(reference, *person))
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
    const WordRange near = references_.within(
        {words.begin - std::min(words.begin, kLongestPause), words.end + kLongestPause / 2});
    for (std::uint32_t index = near.begin; index < near.end; ++index) {
      const Reference& reference = references_[index];
      if (reference.form == MentionForm::noun && discourse_.parse[reference.head].folded == role &&
          one_person(index) && !discourse_.is_quoted(index) &&
          !conflict(clusters_.facts(index).cue(), clusters_.facts(speaker).cue()))
        joins_.emplace_back(index, speaker);
    }
  }

  // Whom else the model takes a "he" or "she" for.
  Node third_person(std::uint32_t index, Node speaker, Node hearer) const {
    const std::vector<float>& probabilities = discourse_.head_of(index).antecedents;
    std::map<std::uint32_t, float> shares;
    for (std::uint32_t step = 0; step + 1 < probabilities.size(); ++step) {
      const std::uint32_t antecedent = index - 1 - step;
      const std::uint32_t cluster = cluster_of(antecedent);
      if (cluster != speaker && cluster != hearer && one_person(cluster) &&
          !references_[antecedent].is_speech_role() && fits(references_[index], cluster))
        shares[cluster] += probabilities[step];
    }
    const auto best = std::ranges::max_element(shares, {}, [](const auto& share) { return share.second; });
    return best == shares.end() ? Node() : best->first;
  }

  void resolve_pronouns(const Turn& turn, Node speaker, Node hearer) {
    // With nobody to join, each "I" joins the first, and each "you" too.
    Node first_person = speaker;
    Node second_person = hearer;
    for (const Quotation* quotation : turn.quotations) {
      const WordRange inside = references_.within(quotation->words);
      for (std::uint32_t index = inside.begin; index < inside.end; ++index) {
        const Reference& reference = references_[index];
        if (reference.is_speech_role()) {
          Node& person = reference.pronoun == Pronoun::i ? first_person : second_person;
          if (!person) person = index;
          joins_.emplace_back(index, *person);
        } else if (is_he_or_she(reference.pronoun) &&
                   (cluster_of(index) == speaker || cluster_of(index) == hearer)) {
          if (const Node other = third_person(index, speaker, hearer)) moves_[index] = *other;
        }
      }
    }
  }

  const Discourse& discourse_;
  const References& references_;
  const Conversation& conversation_;
  Clusters& clusters_;
  std::map<std::uint32_t, std::uint32_t> moves_;  // References, and the clusters that they belong in.
  std::vector<std::pair<std::uint32_t, std::uint32_t>>
      joins_;  // The same, for those that bring their clusters.
};

}  // namespace

void resolve_speech_roles(const Discourse& discourse, const Conversation& conversation,
                          std::span<const Parties> parties, Clusters& clusters) {
  RoleResolver(discourse, conversation, clusters).run(parties);
}

}  // namespace connote
