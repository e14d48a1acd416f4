#include "annotate/name_types.h"

#include <algorithm>
#include <boost/unordered/unordered_flat_map.hpp>
#include <boost/unordered/unordered_flat_set.hpp>
#include <cmath>

#include "people/scoring_network.h"
#include "text/person_name.h"
#include "text/speech_verbs.h"
#include "text/unicode.h"
#include "text/word_set.h"

namespace connote {
namespace {

// NOLINTNEXTLINE(modernize-avoid-c-arrays): the file sets the length.
constexpr float kWeights[] = {
#include "annotate/type_weights.inc"
};

using WordsInUse = boost::unordered_flat_set<std::string_view>;

// For each mention, how probably a "he" or a "she" goes back to it.
std::vector<float> personal_pronouns(const Parse& parse, std::span<const FoundMention> mentions) {
  std::vector<float> sums(mentions.size());
  for (std::size_t index = 0; index < mentions.size(); ++index) {
    if (!is_he_or_she(mentions[index].pronoun)) continue;
    const std::vector<float>& probabilities = parse.reading().mentions[index].antecedents;
    for (std::size_t step = 0; step + 1 < probabilities.size(); ++step)
      sums[index - 1 - step] += probabilities[step];
  }
  return sums;
}

TypeEvidence evidence_of(const Parse& parse, const FoundMention& name, EntityType found, float pronouns,
                         const WordsInUse& titled) {
  const Word& head = parse[name.head];
  const std::string_view before =
      name.words.begin > 0 ? std::string_view(parse[name.words.begin - 1].folded) : "";
  const std::string_view after =
      name.words.end < parse.size() ? std::string_view(parse[name.words.end].folded) : "";
  const auto pack = [](auto... values) { return TypeEvidence{static_cast<float>(values)...}; };
  return pack(found == EntityType::person, found == EntityType::place, head.name == EntityType::person,
              !head.name, before == "at", before == "in" || before == "into" || before == "near",
              before == "to" || before == "from", before == "of", before == "the", is_subject(head),
              is_subject(head) && is_speech_verb(parse[head.head].lemma), head.relation == Relation::vocative,
              after == "'s", head.relation == Relation::compound || head.relation == Relation::amod,
              std::min(pronouns, 1.0F), share_of_girls(parse[name.words.begin].folded).has_value(),
              titled.contains(parse[name.words.end - 1].folded), name.words.size() > 1, before == "with");
}

// "Oakhurst is a small estate".
bool is_said_to_be_place(const Parse& parse, const FoundMention& name) {
  static const WordSet places(
      "house home mansion manor estate cottage castle farm ranch plantation inn hotel village hamlet town "
      "city "
      "suburb parish county island place");
  const Word& head = parse[name.head];
  const auto copula = parse.child(head.head, Relation::cop);
  return is_subject(head) && copula && places.contains(parse[head.head].lemma) &&
         parse.child(head.head, Relation::det) && !parse.child(head.head, Relation::case_marker);
}

// The mean of the mentions' evidence, and lastly how many they are. What the text says outright is too rare
// to learn, and may be a figure of speech, so it counts for less among many mentions.
float probability_of_person(const NameProfile& profile, float said_to_be_place) {
  constexpr float kSaid = 40;
  TypeEvidence mean{};
  const auto count = static_cast<float>(profile.evidence.size());
  for (const TypeEvidence& one : profile.evidence)
    std::ranges::transform(mean, one, mean.begin(),
                           [&](float sum, float value) { return sum + value / count; });
  mean.back() = std::log(std::min(count, 50.0F)) / 3;
  return 1 / (1 + std::exp(kSaid * said_to_be_place / count - network_score<kTypeEvidence>(kWeights, mean)));
}

}  // namespace

std::vector<NameProfile> profile_names(const Parse& parse, std::span<const FoundMention> mentions) {
  const auto has_title = [&](const FoundMention& name) {
    return name.words.size() > 1 && is_title(parse[name.words.begin].folded);
  };
  WordsInUse titled;  // The last words of people's longer names.
  for (const FoundMention& name : mentions) {
    if (name.names_person() && name.words.size() > 1 &&
        (has_title(name) || share_of_girls(parse[name.words.begin].folded)))
      titled.insert(parse[name.words.end - 1].folded);
  }
  const std::vector<float> pronouns = personal_pronouns(parse, mentions);
  std::vector<NameProfile> profiles;
  boost::unordered_flat_map<std::string, std::size_t> positions;
  for (std::uint32_t index = 0; index < mentions.size(); ++index) {
    const FoundMention& name = mentions[index];
    if (name.form != MentionForm::name || name.plural || has_title(name)) continue;
    const auto [position, is_new] = positions.try_emplace(fold(name.name), profiles.size());
    if (is_new) profiles.push_back({position->first});
    profiles[position->second].mentions.push_back(index);
    profiles[position->second].evidence.push_back(
        evidence_of(parse, name, parse.reading().mentions[index].type, pronouns[index], titled));
  }
  return profiles;
}

std::vector<EntityType> settle_types(const Document& document, const Parse& parse,
                                     std::span<const FoundMention> mentions) {
  // In an article one word may well be a man and a city, so there only a clear verdict stands.
  const float doubt = kind_of(document, parse.size()) == DocumentKind::prose ? 0.4F : 0;
  boost::unordered_flat_set<std::string> cast;
  for (const std::string& member : document.cast) cast.insert(fold(member));
  std::vector<EntityType> types(mentions.size());
  std::ranges::transform(mentions, types.begin(), &FoundMention::type);
  for (const NameProfile& profile : profile_names(parse, mentions)) {
    if (profile.mentions.size() < 2 || cast.contains(profile.key)) continue;
    const auto said = std::ranges::count_if(
        profile.mentions, [&](std::uint32_t index) { return is_said_to_be_place(parse, mentions[index]); });
    const float probability = probability_of_person(profile, static_cast<float>(said));
    if (std::abs(probability - 0.5F) < doubt) continue;
    const auto votes = [&](EntityType type) {
      return std::ranges::count(profile.mentions, type, [&](std::uint32_t index) { return types[index]; });
    };
    const EntityType other = votes(EntityType::organization) > votes(EntityType::place)
                                 ? EntityType::organization
                                 : EntityType::place;
    for (const std::uint32_t index : profile.mentions) {
      if (probability > 0.5F || types[index] == EntityType::person)
        types[index] = probability > 0.5F ? EntityType::person : other;
    }
  }
  return types;
}

}  // namespace connote
