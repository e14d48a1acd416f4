#include <algorithm>
#include <boost/unordered/unordered_flat_map.hpp>
#include <boost/unordered/unordered_flat_set.hpp>

#include "annotate/name_ties.h"
#include "annotate/person_names.h"
#include "text/person_name.h"
#include "text/unicode.h"
#include "text/word_set.h"

namespace connote {
namespace {

// The verb or other head that a word's clause hangs from.
std::uint32_t clause_of(const Parse& parse, std::uint32_t word) {
  while (parse[word].relation != Relation::root && parse[word].word_class != WordClass::verb)
    word = parse[word].head;
  return word;
}

bool is_introduced_as_relative(const Parse& parse, WordRange name) {
  static const WordSet relatives(
      "son daughter wife husband brother sister father mother widow nephew niece grandson granddaughter "
      "grandfather grandmother uncle aunt cousin child lady");
  const WordRange sentence = parse.sentence_of(name.begin);
  const bool apposition_follows = name.end < sentence.end && parse[name.end].folded == ",";
  const std::uint32_t end = std::min(sentence.end, name.end + (apposition_follows ? 6 : 0));
  for (std::uint32_t word = std::max(sentence.begin + 2, name.begin) - 2; word < end; ++word) {
    if (!name.contains(word) && relatives.contains(parse[word].lemma)) return true;
  }
  return false;
}

// "Lowell's son", who may be someone named before, but not "Lowell's son Tom".
bool has_unnamed_child(const Parse& parse, std::uint32_t name) {
  static const WordSet children("son daughter child namesake heir");
  const std::uint32_t child = parse[name].head;
  return parse[name].relation == Relation::nmod_poss && children.contains(parse[child].lemma) &&
         !parse.child(child, Relation::appos) && !parse.child(child, Relation::flat);
}

// Whether the words between two names say that they are one person's.
bool gives_other_name(const Parse& parse, WordRange between) {
  static const WordSet markers("aka a.k.a a.k.a. alias née nee né");
  static const WordSet fillers(
      ", ( \" “ ' ‘ ” who whose is was also better best otherwise formerly now professionally");
  std::string words;
  for (std::uint32_t word = between.begin; word < between.end; ++word) {
    if (!fillers.contains(parse[word].folded)) words += parse[word].folded;
    if (word - between.begin > 8) return false;
  }
  static const WordSet phrases("knownas goesby wentby goesbythename realname performsas nicknamed");
  return markers.contains(words) || phrases.contains(words);
}

class NameGatherer {
 public:
  NameGatherer(const Discourse& discourse, const Chains& chains)
      : discourse_(discourse),
        parse_(discourse.parse),
        mentions_(discourse.mentions),
        chains_(chains),
        stands_for_(mentions_.size()) {
    const DocumentKind kind = discourse.kind();
    found_.all.setting = kind == DocumentKind::prose  ? Setting::article
                         : kind == DocumentKind::book ? Setting::book
                                                      : Setting::script;
  }

  PersonNames run(const Conversation& conversation) {
    find_roles();
    for (std::uint32_t index = 0; index < mentions_.size(); ++index) {
      add_cues_before(mentions_[index].head);
      if (mentions_[index].names_person()) {
        add_name(index);
      } else if (mentions_[index].type == EntityType::person && !mentions_[index].plural) {
        follow(index);
      }
    }
    add_cues_before(parse_.size());
    if (found_.all.setting != Setting::script)
      found_.all.ties = tie_names(discourse_, conversation, stands_for_);
    return std::move(found_);
  }

 private:
  std::uint32_t add(std::uint32_t node, std::string_view name, NameUse use) {
    use.name = positions_.try_emplace(name, found_.all.names.size()).first->second;
    if (use.name == found_.all.names.size()) found_.all.names.push_back(name);
    found_.all.uses.push_back(use);
    found_.nodes.push_back(node);
    return static_cast<std::uint32_t>(found_.nodes.size() - 1);
  }

  // A cue is a role, and no name, if the script has one of its words in lower case.
  void find_roles() {
    if (discourse_.document.cast.empty()) return;
    boost::unordered_flat_set<std::string_view> common;
    for (std::uint32_t word = 0; word < parse_.size(); ++word) {
      if (parse_.written(word) == parse_[word].folded) common.insert(parse_[word].folded);
    }
    for (std::size_t member = 0; const std::string& cue : discourse_.document.cast) {
      roles_.push_back(std::ranges::any_of(parse_person_name(cue).words, [&](const std::string& word) {
        return noun_cue(word) != Cue::none ||
               (word.size() > 1 && common.contains(word) && first_name_cue(word) == Cue::none);
      }));
      // Someone who never speaks is of the cast too.
      add(chains_.cast_member(member++), cue,
          {.clause = UINT32_MAX, .quoted = true, .cue = true, .role = roles_.back()});
    }
  }

  void add_cues_before(std::uint32_t word) {
    const std::span<const Quotation> all = discourse_.quotations;
    for (; next_speech_ < all.size() && all[next_speech_].words.begin <= word; ++next_speech_) {
      const Quotation& speech = all[next_speech_];
      if (!speech.cast) continue;
      const std::uint32_t use =
          add(chains_.cast_member(*speech.cast), discourse_.document.cast[*speech.cast],
              {.place = parse_[speech.words.begin].sentence, .clause = speech.words.begin, .cue = true});
      const Quotation* before = next_speech_ > 0 ? &all[next_speech_ - 1] : nullptr;
      if (before && before->cast && before->cast != speech.cast && before->words.end == speech.words.begin)
        found_.all.apart.emplace_back(last_cue_, use);
      last_cue_ = use;
    }
  }

  // The name that a mention most probably goes back to, directly or through pronouns and nouns.
  std::optional<NameLink> name_before(std::uint32_t index, std::string_view but = {}) const {
    const std::vector<float>& probabilities = discourse_.head_of(index).antecedents;
    std::vector<NameLink> links;
    for (std::uint32_t step = 0; step + 1 < probabilities.size(); ++step) {
      const std::optional<NameLink>& link = stands_for_[index - 1 - step];
      if (!link || probabilities[step] < 1e-3F) continue;
      const std::uint32_t name = found_.all.uses[link->use].name;
      if (found_.all.names[name] == but) continue;
      const auto known =
          std::ranges::find(links, name, [&](const NameLink& one) { return found_.all.uses[one.use].name; });
      (known == links.end() ? links.emplace_back(NameLink{link->use}) : *known).probability +=
          probabilities[step] * link->probability;
    }
    return links.empty() ? std::nullopt : std::optional(std::ranges::max(links, {}, &NameLink::probability));
  }

  void follow(std::uint32_t index) {
    const std::optional<NameLink> link = stands_for_[index] = name_before(index);
    if (!link || link->probability < 0.6F || !is_he_or_she(mentions_[index].pronoun)) return;
    NameUse& use = found_.all.uses[link->use];
    ++(mentions_[index].cue == Cue::female ? use.female : use.male);
  }

  void add_name(std::uint32_t index) {
    const FoundMention& mention = mentions_[index];
    const Relation relation = parse_[mention.head].relation;
    const WordRange words = mention.words;
    const std::uint32_t use =
        add(index, mention.name,
            {.place = parse_[mention.head].sentence,
             .clause = clause_of(parse_, mention.head),
             .link = name_before(index, mention.name),
             .quoted = discourse_.is_quoted(index),
             .called = relation == Relation::vocative,
             .attributive = relation == Relation::nmod_poss || relation == Relation::compound,
             .with_article = words.begin > 0 && parse_[words.begin - 1].folded == "the",
             .as_relative = is_introduced_as_relative(parse_, words),
             .as_parent = has_unnamed_child(parse_, mention.head)});
    stands_for_[index] = {use, 1};
    if (last_name_ && gives_other_name(parse_, {mentions_[found_.nodes[*last_name_]].words.end, words.begin}))
      found_.all.same.emplace_back(*last_name_, use);
    last_name_ = use;
  }

  const Discourse& discourse_;
  const Parse& parse_;
  const FoundMentions& mentions_;
  const Chains& chains_;
  PersonNames found_;
  boost::unordered_flat_map<std::string_view, std::uint32_t> positions_;
  std::vector<std::optional<NameLink>> stands_for_;  // For each mention.
  std::vector<bool> roles_;
  std::size_t next_speech_ = 0;
  std::uint32_t last_cue_ = 0;
  std::optional<std::uint32_t> last_name_;
};

}  // namespace

PersonNames gather_person_names(const Discourse& discourse, const Conversation& conversation,
                                const Chains& chains) {
  return NameGatherer(discourse, chains).run(conversation);
}

}  // namespace connote
