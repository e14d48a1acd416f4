#include "annotate/entities.h"

#include <algorithm>
#include <map>

#include "model/kernels.h"
#include "text/person_name.h"
#include "text/unicode.h"
#include "text/words.h"

namespace connote {
namespace {

// A title or role before a name is part of that name's mention.
bool is_title_of_another(const Discourse& discourse, const Chains& chains, std::uint32_t index) {
  const FoundMention& mention = discourse.mentions[index];
  return mention.apposed_to && discourse.parse[mention.head].relation != Relation::appos &&
         mention.form == MentionForm::noun && chains.find(index) == chains.find(*mention.apposed_to);
}

bool is_left_out(const Discourse& discourse, const Chains& chains, std::uint32_t index) {
  const FoundMention& mention = discourse.mentions[index];
  const Chains::Facts& facts = chains.facts(index);
  const bool is_camera = discourse.kind() == DocumentKind::screenplay && !discourse.is_quoted(index) &&
                         (mention.pronoun == Pronoun::we || mention.is_speech_role());
  return is_camera || mention.coordination || (facts.type == EntityType::place && !facts.named);
}

// The words of a mention such as "the old doctor", folded. Empty unless it is to one person, with "the".
std::string description_of(const Discourse& discourse, std::uint32_t mention) {
  const FoundMention& noun = discourse.mentions[mention];
  const bool is_definite = noun.form == MentionForm::noun && noun.type == EntityType::person &&
                           !noun.plural && !noun.apposed_to &&
                           discourse.parse[noun.words.begin].folded == "the";
  return is_definite ? fold(discourse.parse.written(noun.words)) : "";
}

// In a line of capitals nothing shows where a name ends.
bool runs_into_capitals(const Parse& parse, WordRange name) {
  const auto is_upper = [&](std::uint32_t word) {
    return letter_case(parse.written(word)) == LetterCase::upper;
  };
  return name.end < parse.sentence_of(name.begin).end && is_upper(name.end - 1) && is_upper(name.end);
}

// A script puts sounds and shots in capitals, and one may be taken for a surname: "Ann GASPS".
bool has_stray_capitals(std::string_view name, const PersonName& parsed,
                        std::span<const std::string_view> names) {
  constexpr std::size_t kFewestLetters = 3;
  if (!parsed.is_full() || !parsed.suffix.empty()) return false;
  const std::string shown = display_name(name);
  if (letter_case(shown) == LetterCase::upper) return false;
  std::vector<ByteSpan> words;
  split_words(shown, {0, static_cast<std::uint32_t>(shown.size())}, words);
  const std::string_view last = words.back().in(shown);
  if (last.size() < kFewestLetters || letter_case(last) != LetterCase::upper) return false;
  return std::ranges::none_of(names, [&](std::string_view other) {
    return other != name && is_surname_of(parse_person_name(other).words.back(), parsed);
  });
}

// Other documents need the fullest name, with its title. A book has many odd forms of each name, so there
// it is the commonest, and a full one only if that recurs.
std::string best_name(std::span<const std::string_view> names, bool of_person, DocumentKind kind) {
  const bool in_book = kind == DocumentKind::book;
  constexpr std::size_t kUsesThatOneFullNameOutweighs = 30;
  std::map<std::string_view, std::size_t> counts;
  for (const std::string_view name : names) ++counts[name];
  const auto best = std::ranges::max_element(counts, {}, [&](const auto& entry) {
    const auto& [name, count] = entry;
    const PersonName parsed = of_person ? parse_person_name(name) : PersonName();
    const bool usual_full = parsed.is_full() && (count > 1 || names.size() <= kUsesThatOneFullNameOutweighs);
    const bool is_slip =
        kind == DocumentKind::screenplay && count == 1 && has_stray_capitals(name, parsed, names);
    return std::tuple(!is_slip, in_book && usual_full, in_book ? count : 0, parsed.words.size(),
                      !parsed.suffix.empty(), parsed.title_cue() != Cue::none, !parsed.title.empty(),
                      of_person ? parsed.key().size() : name.size(),
                      letter_case(name) == LetterCase::capitalised, count);
  });
  return std::string(best->first);
}

// The first gendered noun of a script's "OLD MAN" or "MAN'S WIFE". The last word of "CAROL KING" is a
// surname.
Cue cue_of_role(std::string_view role) {
  const std::string folded = fold(role);
  std::vector<ByteSpan> words;
  split_words(folded, {0, static_cast<std::uint32_t>(folded.size())}, words);
  for (std::size_t at = 0; at < words.size(); ++at) {
    const std::string_view word = words[at].in(folded);
    if (at + 1 < words.size() && words[at + 1].in(folded) == "'s") continue;
    if (noun_cue(word) != Cue::none) return noun_cue(word);
    if (first_name_cue(word) != Cue::none) break;
  }
  return Cue::none;
}

void count(LocalEntity& entity, const FoundMention& mention) {
  if (mention.form == MentionForm::pronoun) {
    entity.female_pronouns += mention.cue == Cue::female;
    entity.male_pronouns += mention.cue == Cue::male;
    entity.neutral_pronouns +=
        mention.pronoun == Pronoun::they && !entity.plural && entity.type == EntityType::person;
  } else {
    entity.female_nouns += mention.cue == Cue::female;
    entity.male_nouns += mention.cue == Cue::male;
  }
}

LocalEntityId last_named(std::span<const std::pair<std::uint32_t, LocalEntityId>> names,
                         std::uint32_t before) {
  const auto after = std::ranges::lower_bound(names, before, {}, [](const auto& name) { return name.first; });
  return (after == names.begin() ? after : after - 1)->second;
}

class Gatherer {
 public:
  Gatherer(const Discourse& discourse, const Chains& chains)
      : discourse_(discourse), mentions_(discourse.mentions), chains_(chains) {
    result_.entity_of_node.resize(chains.size());
    result_.mention_of_found.resize(mentions_.size());
  }

  Entities run(std::span<const Speech> speeches) {
    set_open_names_apart();
    for (std::uint32_t index = 0; index < mentions_.size(); ++index) {
      if (!is_left_out(discourse_, chains_, index) && !is_title_of_another(discourse_, chains_, index))
        add_mention(index);
    }
    for (const Speech& speech : speeches) {
      if (speech.speaker >= chains_.cast_member(0)) entity_of(*speech.speaker);
    }
    for (std::uint32_t node = 0; node < chains_.size(); ++node) {
      result_.entity_of_node[node] = result_.entity_of_node[chains_.find(node)];
    }
    name_and_count();
    note_near_misses();
    if (discourse_.kind() == DocumentKind::book) name_by_description(speeches);
    return std::move(result_);
  }

 private:
  LocalEntityId entity_of(std::uint32_t node) {
    auto& id = result_.entity_of_node[chains_.find(node)];
    if (!id) {
      id = LocalEntityId(result_.entities.size());
      const Chains::Facts& facts = chains_.facts(node);
      result_.entities.push_back({.named = facts.named, .type = facts.type, .plural = facts.plural});
    }
    return *id;
  }

  // Each wording of a name that is left open gets an entity, which the pronouns after it share.
  void set_open_names_apart() {
    std::map<std::pair<LocalEntityId, std::string>, LocalEntityId> parts;
    std::vector<std::optional<LocalEntityId>> part_of(mentions_.size());
    for (const auto& [node, open] : chains_.open_names()) {
      if (node >= mentions_.size() || open.certainty <= 0.5F ||
          chains_.find(node) != chains_.find(open.taken_for))
        continue;
      const LocalEntityId whole = entity_of(node);
      const auto [part, is_new] =
          parts.try_emplace({whole, fold(mentions_[node].name)}, LocalEntityId(result_.entities.size()));
      if (is_new) result_.entities.push_back({.named = true, .taken_for = whole});
      float& certainty = entity(part->second).certainty;
      certainty = std::max(certainty, open.certainty);
      part_of[node] = part->second;
      result_.names_of_whole[whole];
    }
    for (std::uint32_t index = 0; !parts.empty() && index < mentions_.size(); ++index) {
      const auto whole = result_.entity_of_node[chains_.find(index)];
      if (whole && mentions_[index].form == MentionForm::name)
        result_.names_of_whole[*whole].emplace_back(mentions_[index].head, part_of[index].value_or(*whole));
    }
  }

  // A book's "the stranger" who speaks time and again is one of its characters.
  void name_by_description(std::span<const Speech> speeches) {
    constexpr std::size_t kFewestSpeeches = 12;
    std::vector<std::size_t> spoken(result_.entities.size());
    for (const Speech& speech : speeches) {
      const auto id = speech.speaker ? result_.entity_of_node[*speech.speaker] : std::nullopt;
      if (id && id != result_.entity_of_node[chains_.narrator()]) ++spoken[static_cast<std::size_t>(*id)];
    }
    std::map<LocalEntityId, std::map<std::string, std::size_t>> descriptions;
    for (std::uint32_t index = 0; index < mentions_.size(); ++index) {
      const auto id = result_.entity_of_node[index];
      if (!id || entity(*id).named || spoken[static_cast<std::size_t>(*id)] < kFewestSpeeches) continue;
      if (const std::string words = description_of(discourse_, index); !words.empty())
        ++descriptions[*id][words];
    }
    for (const auto& [id, counts] : descriptions) {
      entity(id).name =
          std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })->first;
      entity(id).named = true;
    }
  }

  // Someone who was nearly taken for another.
  void note_near_misses() {
    for (const auto& [node, open] : chains_.open_names()) {
      const auto own = result_.entity_of_node[node];
      const auto other = result_.entity_of_node[open.taken_for];
      if (!own || !other || own == other || open.certainty > 0.5F || entity(*own).certainty > open.certainty)
        continue;
      entity(*own).taken_for = other;
      entity(*own).certainty = open.certainty;
    }
  }

  LocalEntity& entity(LocalEntityId id) { return result_.entities[static_cast<std::size_t>(id)]; }

  // The entity that counts a node.
  LocalEntityId part_of(std::uint32_t node) {
    const LocalEntityId whole = entity_of(node);
    const auto names = result_.names_of_whole.find(whole);
    if (node >= mentions_.size() || names == result_.names_of_whole.end()) return whole;
    const FoundMention& mention = mentions_[node];
    const bool is_name = mention.form == MentionForm::name;
    return last_named(names->second,
                      is_name ? mention.head + 1 : discourse_.parse.sentence_of(mention.head).end);
  }

  void add_mention(std::uint32_t index) {
    const FoundMention& mention = mentions_[index];
    const Word& head = discourse_.parse[mention.head];
    const auto [negative, neutral, positive] = discourse_.head_of(index).sentiment;
    const LocalEntityId id = part_of(index);
    result_.mention_of_found[index] = MentionId(result_.mentions.size());
    result_.found.push_back(index);
    result_.mentions.push_back(
        {discourse_.parse.span(mention.words), head.span, mention.form, id, {negative, neutral, positive}});
    ++entity(id).mentions;
    entity(id).meaning.resize(head.meaning.size());
    add_scaled(entity(id).meaning, head.meaning);
  }

  void name_and_count() {
    std::vector<std::vector<std::string_view>> names(result_.entities.size());
    std::vector<std::vector<std::string_view>> unsure(result_.entities.size());
    std::vector<const FoundMention*> introductions(result_.entities.size());
    for (std::uint32_t node = 0; node < chains_.size(); ++node) {
      if (!result_.entity_of_node[node]) continue;
      const auto id = static_cast<std::size_t>(part_of(node));
      if (node > chains_.narrator()) {
        const std::string& role = discourse_.document.cast[node - chains_.cast_member(0)];
        names[id].emplace_back(role);
        count(result_.entities[id], {.cue = cue_of_role(role)});
      }
      if (node >= mentions_.size()) continue;
      const FoundMention& mention = mentions_[node];
      count(result_.entities[id], mention);
      if (mention.form == MentionForm::name) {
        (runs_into_capitals(discourse_.parse, mention.words) ? unsure : names)[id].emplace_back(mention.name);
        // A book's commonest name for someone may be one that is left open.
        if (const auto whole = result_.entities[id].taken_for;
            whole && discourse_.kind() == DocumentKind::book)
          names[static_cast<std::size_t>(*whole)].emplace_back(mention.name);
      }
      if (!introductions[id] ||
          (introductions[id]->form == MentionForm::pronoun && mention.form == MentionForm::noun))
        introductions[id] = &mention;
      if (is_title_of_another(discourse_, chains_, node))
        result_.mention_of_found[node] = result_.mention_of_found[*mention.apposed_to];
    }
    for (std::size_t id = 0; id < names.size(); ++id) {
      LocalEntity& entity = result_.entities[id];
      if (entity.named) {
        entity.name = best_name(names[id].empty() ? unsure[id] : names[id],
                                entity.type == EntityType::person && !entity.plural, discourse_.kind());
      } else {
        const bool narrates = result_.entity_of_node[chains_.narrator()] == LocalEntityId(id);
        entity.name = narrates ? "the narrator" : discourse_.parse.written(introductions[id]->words);
      }
    }
  }

  const Discourse& discourse_;
  const FoundMentions& mentions_;
  const Chains& chains_;
  Entities result_;
};

}  // namespace

std::optional<LocalEntityId> Entities::entity_near(std::uint32_t node, const Parse& parse,
                                                   std::uint32_t word) const {
  const auto names = entity_of_node[node] ? names_of_whole.find(*entity_of_node[node]) : names_of_whole.end();
  return names == names_of_whole.end() ? entity_of_node[node]
                                       : last_named(names->second, parse.sentence_of(word).end);
}

Entities gather_entities(const Discourse& discourse, const Chains& chains, std::span<const Speech> speeches) {
  return Gatherer(discourse, chains).run(speeches);
}

}  // namespace connote
