#include "annotate/link_evidence.h"

#include <algorithm>

#include "annotate/turn_evidence.h"
#include "model/kernels.h"
#include "text/person_name.h"
#include "text/unicode.h"
#include "text/word_set.h"

namespace connote {
namespace {

constexpr std::uint32_t kMentionsBefore = 80;
constexpr std::uint32_t kMentionsAfter = 12;
constexpr std::size_t kNounsRecalled = 8;
constexpr std::size_t kNounsCompared = 4;
constexpr std::size_t kTurnsBack = 8;
// Enough for any speech but a lecture, whose length must not multiply the work.
constexpr std::uint32_t kMentionsInside = 100;

using Index = std::optional<std::uint32_t>;

// A probability on a scale from 0 to 1 that tells small ones apart.
float level_of(float probability) { return std::max(1 + std::log(probability + 1e-9F) / 10, 0.0F); }

float cosine(std::span<const float> one, std::span<const float> other) {
  return one.empty() ? 0 : dot(one, other) / std::sqrt(dot(one, one) * dot(other, other) + 1e-12F);
}

// The other mentions that are the subject or an object of the same verb as a word.
std::vector<std::uint32_t> fellow_arguments(const Discourse& discourse, std::uint32_t word) {
  const Parse& parse = discourse.parse;
  const auto is_argument = [&](std::uint32_t at) {
    return is_subject(parse[at]) || parse[at].relation == Relation::obj ||
           parse[at].relation == Relation::obl;
  };
  std::vector<std::uint32_t> fellows;
  if (!is_argument(word) || parse[parse[word].head].word_class != WordClass::verb) return fellows;
  for (const std::uint32_t other : parse.children(parse[word].head)) {
    const Index mention = other != word && is_argument(other) ? discourse.mentions.at_word(other) : Index();
    if (mention) fellows.push_back(*mention);
  }
  return fellows;
}

// What the mentions near one mention show of a chain.
struct Surroundings {
  Index last;
  float best = 0;  // The highest probability that the model gives one of them.
  std::size_t mentions = 0;
  std::size_t rivals = 0;  // People who were mentioned since, and might be meant too.
  float name = 0;          // These five are of nearness.
  float subject = 0;
  float narrated = 0;
  float quoted = 0;
  float next_name = 0;
  std::vector<float> likeness;  // Of its last nouns to the mention.
};

}  // namespace

class LinkFinder::Search {
 public:
  Search(const LinkFinder& finder, std::uint32_t index)
      : finder_(finder),
        discourse_(finder.discourse_),
        parse_(discourse_.parse),
        mentions_(discourse_.mentions),
        chains_(finder.chains_),
        index_(index),
        mention_(mentions_[index]),
        head_(parse_[mention_.head]),
        noun_(finder.noun_of(index)),
        owner_(finder.owner_of(index)),
        same_noun_(finder.with_same_noun(index)),
        fellows_(fellow_arguments(discourse_, mention_.head)) {}

  void run(std::span<Link> links) const {
    const std::vector<float> shared = of_mention();
    const std::vector<Surroundings> around = look_around(links);
    const float top = std::ranges::max_element(links, {}, &Link::share)->share;
    for (std::size_t at = 0; at < links.size(); ++at) {
      Link& link = links[at];
      link.evidence.reserve(kEvidenceOfLink);
      append(link.evidence, level_of(link.share), link.share, level_of(around[at].best), link.share == top);
      link.evidence.insert(link.evidence.end(), shared.begin(), shared.end());
      add_of_chain(link, around[at]);
      add_of_noun(link, around[at]);
      add_of_history(link);
      add_of_turns(link);
    }
  }

 private:
  bool is_in(Index node, const Link& link) const { return node && chains_.find(*node) == link.chain; }
  float nearness_to(std::uint32_t other, float halving) const {
    const auto [first, last] = std::minmax(mentions_[other].head, mention_.head);
    return nearness(last - first, halving);
  }
  const Turn* turn() const {
    return finder_.turn_of_[index_] ? &finder_.conversation_.turns[*finder_.turn_of_[index_]] : nullptr;
  }
  bool is_source() const { return turn() != nullptr && !finder_.is_quoted_[index_]; }

  std::vector<float> of_mention() const {
    static const WordSet pointing("this that");
    static const WordSet plain("man woman girl boy child lady gentleman fellow guy person creature");
    const auto child = [&](Relation relation) { return parse_.child(mention_.head, relation); };
    const auto determiner = child(Relation::det);
    const std::string_view article = determiner ? std::string_view(parse_[*determiner].folded) : "";
    const bool is_noun = noun_ != nullptr;
    const float alone = discourse_.head_of(index_).antecedents.back();
    std::vector<float> evidence;
    append(
        evidence, level_of(alone), alone, is_noun, is_subject(head_), head_.relation == Relation::nmod_poss,
        finder_.is_quoted_[index_], is_source(), head_.relation == Relation::vocative, article == "the",
        article.starts_with('a'), pointing.contains(article), child(Relation::nmod_poss).has_value(),
        is_noun && letter_case(parse_.written(mention_.head)) == LetterCase::capitalised,
        is_noun && is_title(head_.folded), plain.contains(head_.folded), is_noun && mention_.cue != Cue::none,
        child(Relation::amod) || child(Relation::compound), child(Relation::nmod).has_value(),
        child(Relation::cop).has_value(), chains_.facts(index_).named, mention_.apposed_to.has_value(),
        finder_.conversation_.is_dialogue || discourse_.kind() != DocumentKind::prose, !same_noun_.empty(),
        is_noun ? size_of(noun_->tags) : 0);
    return evidence;
  }

  void note_earlier(Surroundings& own, std::uint32_t other) const {
    const std::vector<float>& probabilities = discourse_.head_of(index_).antecedents;
    const Word& head = parse_[mentions_[other].head];
    const float near = nearness_to(other, 30);
    if (!own.last) own.last = other;
    ++own.mentions;
    if (index_ - other < probabilities.size())
      own.best = std::max(own.best, probabilities[index_ - other - 1]);
    if (mentions_[other].form == MentionForm::name) own.name = std::max(own.name, near);
    if (is_subject(head)) own.subject = std::max(own.subject, near);
    float& side = finder_.is_quoted_[other] ? own.quoted : own.narrated;
    side = std::max(side, near);
    if (noun_ != nullptr && mentions_[other].form == MentionForm::noun &&
        own.likeness.size() < kNounsCompared)
      own.likeness.push_back(cosine(head_.meaning, head.meaning));
  }

  std::vector<Surroundings> look_around(std::span<const Link> links) const {
    std::vector<Surroundings> all(links.size(), {.rivals = links.size()});
    const auto of = [&](std::uint32_t other) {
      const auto link = std::ranges::find(links, chains_.find(other), &Link::chain);
      return link == links.end() ? nullptr : &all[link - links.begin()];
    };
    std::size_t met = 0;
    for (std::uint32_t other = index_; other-- > index_ - std::min(index_, kMentionsBefore);) {
      Surroundings* own = of(other);
      if (own != nullptr && !own->last) own->rivals = met++;
      if (own != nullptr) note_earlier(*own, other);
    }
    for (std::uint32_t other = std::min(mentions_.size(), index_ + kMentionsAfter); --other > index_;) {
      Surroundings* own = mentions_[other].form == MentionForm::name ? of(other) : nullptr;
      if (own != nullptr) own->next_name = nearness_to(other, 20);
    }
    return all;
  }

  void add_of_chain(Link& link, const Surroundings& own) const {
    const Chains::Facts& facts = chains_.facts(link.chain);
    const bool agrees = mention_.cue != Cue::none && mention_.cue == facts.cue();
    const std::uint32_t last = own.last ? mentions_[*own.last].head : 0;
    const auto was = [&](MentionForm form) { return own.last && mentions_[*own.last].form == form; };
    append(link.evidence, facts.named, size_of(std::min(finder_.names_in_[link.chain], 100U)),
           2 * size_of(own.mentions), nearness(own.rivals, 1), own.name, own.subject, own.narrated,
           own.quoted, own.next_name, agrees, conflict(mention_.cue, facts.cue()),
           own.last ? nearness_to(*own.last, 8) : 0, own.last && parse_[last].sentence == head_.sentence,
           own.last && parse_.paragraph_of(last) == parse_.paragraph_of(mention_.head),
           own.last && is_subject(parse_[last]), was(MentionForm::name), was(MentionForm::pronoun),
           own.last && finder_.is_quoted_[*own.last] != finder_.is_quoted_[index_],
           !head_.folded.ends_with("self") &&
               std::ranges::any_of(fellows_, [&](std::uint32_t other) { return is_in(other, link); }));
  }

  void add_of_noun(Link& link, const Surroundings& own) const {
    float uses = 0;
    float near = 0;
    bool is_title = false;
    bool same_words = false;
    for (const std::uint32_t other : same_noun_) {
      if (!is_in(other, link)) continue;
      const FoundMention& same = mentions_[other];
      ++uses;
      near = std::max(near, nearness_to(other, 300));
      is_title |= same.form == MentionForm::name || (same.apposed_to && chains_.facts(other).named);
      same_words |= std::ranges::equal(
          std::span(parse_.reading().words).subspan(same.words.begin, same.words.size()),
          std::span(parse_.reading().words).subspan(mention_.words.begin, mention_.words.size()), {},
          &Word::folded, &Word::folded);
    }
    const auto alike = std::ranges::minmax_element(own.likeness);
    append(link.evidence, uses > 0, uses / std::max<float>(same_noun_.size(), 1), near, is_title, same_words,
           !same_noun_.empty() && is_in(same_noun_[0], link),
           noun_ != nullptr && std::ranges::binary_search(noun_->others, link.chain), !own.likeness.empty(),
           own.likeness.empty() ? 0 : *alike.min, own.likeness.empty() ? 0 : *alike.max);
  }

  // Someone who has been "the boy" a hundred times is not "the gentleman" for having been taken for one once.
  void add_of_history(Link& link) const {
    const auto called = noun_ != nullptr ? finder_.called_.find(link.chain) : finder_.called_.end();
    if (called == finder_.called_.end()) return append(link.evidence, 0, 0, 0, 0, 0, 0);
    const auto known = noun_->uses.find(link.chain);
    const float uses = known == noun_->uses.end() ? 0 : static_cast<float>(known->second);
    const auto earlier = std::ranges::lower_bound(noun_->mentions, index_) - noun_->mentions.begin();
    std::array<bool, 2> owners{};  // Another, and the same.
    for (const std::uint32_t other : same_noun_) {
      const Index owner = owner_ && other < index_ && is_in(other, link) ? finder_.owner_of(other) : Index();
      if (owner) owners[owner == owner_] = true;
    }
    append(link.evidence, uses / (called->second.nouns + 1.0F), uses / (earlier + 1.0F),
           size_of(std::min(called->second.nouns, 100U)), cosine(head_.meaning, called->second.meaning),
           owners[0], owners[1]);
  }

  // Whether the turn speaks of them in the third person, or calls them by name.
  bool is_spoken_of(const Link& link) const {
    const WordRange inside = mentions_.within(turn()->words());
    for (auto other = inside.begin; other < std::min(inside.end, inside.begin + kMentionsInside); ++other) {
      if (finder_.is_quoted_[other] && is_in(other, link)) return true;
    }
    return false;
  }

  void add_of_turns(Link& link) const {
    const Conversation& conversation = finder_.conversation_;
    // Who had the turn an even and an odd number of turns back, by a tag or by whom the other called.
    std::array<Index, 2> sides;
    std::array<bool, 2> beside{};
    const std::size_t at = finder_.turn_of_[index_].value_or(0);
    for (std::size_t back = 1;
         turn() && back <= kTurnsBack && conversation.turns[at + 1 - back].follows_at_once; ++back) {
      const Turn& earlier = conversation.turns[at - back];
      if (!sides[back % 2] && !earlier.sources.empty()) sides[back % 2] = earlier.sources[0];
      if (!sides[1 - back % 2] && earlier.called && mentions_[*earlier.called].names_person())
        sides[1 - back % 2] = earlier.called;
    }
    for (const int offset : {-1, 1}) {
      const auto other = turn() ? conversation.neighbour(at, offset) : std::nullopt;
      beside[offset > 0] = other && !conversation.turns[*other].sources.empty() &&
                           is_in(conversation.turns[*other].sources[0], link);
    }
    const bool inside = turn() != nullptr && !is_source();
    const float reply = conversation.is_dialogue;
    append(link.evidence, is_source() && is_spoken_of(link), reply * (is_source() && is_in(sides[0], link)),
           reply * (is_source() && is_in(sides[1], link)), reply * (is_source() && beside[1]),
           (1 - reply) * (is_source() && beside[0]),
           inside && !turn()->sources.empty() && is_in(turn()->sources[0], link),
           inside && is_in(turn()->called, link), inside && is_in(turn()->told, link),
           inside && is_in(sides[0], link), inside && is_in(sides[1], link), inside && beside[0],
           inside && beside[1], inside && turn()->called == index_);
  }

  const LinkFinder& finder_;
  const Discourse& discourse_;
  const Parse& parse_;
  const FoundMentions& mentions_;
  const Chains& chains_;
  std::uint32_t index_;
  const FoundMention& mention_;
  const Word& head_;
  const Noun* noun_;
  Index owner_;
  std::vector<std::uint32_t> same_noun_;
  std::vector<std::uint32_t> fellows_;
};

LinkFinder::LinkFinder(const Discourse& discourse, const Conversation& conversation, const Chains& chains)
    : discourse_(discourse),
      conversation_(conversation),
      chains_(chains),
      turn_of_(discourse.mentions.size()),
      names_in_(chains.size()),
      is_quoted_(discourse.mentions.size()) {
  const FoundMentions& mentions = discourse.mentions;
  for (std::uint32_t index = 0; index < mentions.size(); ++index) {
    const FoundMention& mention = mentions[index];
    is_quoted_[index] = discourse.is_quoted(index);
    names_in_[chains.find(index)] += mention.names_person();
    for (auto word = mention.words.begin; mention.names_person() && word + 1 < mention.words.end; ++word) {
      if (is_title(discourse.parse[word].folded))
        nouns_[full_title(discourse.parse[word].folded)].titled.push_back(index);
    }
    if (mention.form != MentionForm::noun || !is_of_one_person(mention)) continue;
    Noun& noun = nouns_[discourse.parse[mention.head].folded];
    (chains.facts(index).named ? noun.titled : noun.mentions).push_back(index);
    for (const std::uint32_t other : fellow_arguments(discourse, mention.head)) {
      if (mentions[other].names_person()) noun.others.push_back(chains.find(other));
    }
  }
  for (std::uint32_t at = 0; at < conversation.turns.size(); ++at) {
    const WordRange inside = mentions.within(conversation.turns[at].words());
    for (std::uint32_t index = inside.begin; index < inside.end; ++index) {
      if (is_quoted_[index]) turn_of_[index] = at;
    }
    for (const std::uint32_t source : conversation.turns[at].sources) {
      turn_of_[source] = at;
      if (noun_of(source) != nullptr) ++nouns_[discourse.parse[mentions[source].head].folded].tags;
    }
  }
  for (auto& [word, noun] : nouns_) std::ranges::sort(noun.others);
}

const LinkFinder::Noun* LinkFinder::noun_of(std::uint32_t mention) const {
  const FoundMention& found = discourse_.mentions[mention];
  if (found.form != MentionForm::noun || !is_of_one_person(found)) return nullptr;
  return &nouns_.at(discourse_.parse[found.head].folded);
}

// The chain of "his" in "his mother". In speech, "my" and "your" are known only from a tag or a call.
std::optional<std::uint32_t> LinkFinder::owner_of(std::uint32_t mention) const {
  const auto word = discourse_.parse.child(discourse_.mentions[mention].head, Relation::nmod_poss);
  Index owner = word ? discourse_.mentions.at_word(*word) : Index();
  if (owner && is_quoted_[*owner] && discourse_.mentions[*owner].is_speech_role()) {
    if (!turn_of_[*owner]) return std::nullopt;
    const Turn& turn = conversation_.turns[*turn_of_[*owner]];
    const Index source = turn.sources.empty() ? Index() : turn.sources[0];
    owner = discourse_.mentions[*owner].pronoun == Pronoun::i ? source : turn.called;
    if (owner && !chains_.facts(*owner).named) return std::nullopt;
  }
  return owner ? Index(chains_.find(*owner)) : std::nullopt;
}

bool LinkFinder::tells_of(std::uint32_t mention, std::uint32_t chain) const {
  if (!turn_of_[mention] || is_quoted_[mention]) return false;
  const WordRange inside = discourse_.mentions.within(conversation_.turns[*turn_of_[mention]].words());
  for (auto other = inside.begin; other < std::min(inside.end, inside.begin + kMentionsInside); ++other) {
    const Word& head = discourse_.parse[discourse_.mentions[other].head];
    if (is_quoted_[other] && discourse_.mentions[other].names_person() && chains_.find(other) == chain &&
        (is_subject(head) || head.relation == Relation::obj))
      return true;
  }
  return false;
}

void LinkFinder::remember(std::uint32_t mention) {
  if (noun_of(mention) == nullptr) return;
  const Word& head = discourse_.parse[discourse_.mentions[mention].head];
  Noun& noun = nouns_.at(head.folded);
  ++noun.uses[chains_.find(mention)];
  if (const Index owner = owner_of(mention)) noun.owned[*owner] = mention;
  Called& called = called_[chains_.find(mention)];
  ++called.nouns;
  called.meaning.resize(head.meaning.size());
  add_scaled(called.meaning, head.meaning, 1);
}

std::vector<std::uint32_t> LinkFinder::with_same_noun(std::uint32_t mention) const {
  std::vector<std::uint32_t> same;
  const Noun* noun = noun_of(mention);
  if (noun == nullptr) return same;
  const auto own = std::ranges::lower_bound(noun->mentions, mention);
  same.assign(own - std::min<std::ptrdiff_t>(own - noun->mentions.begin(), kNounsRecalled), own);
  // A title may be explained only later.
  const auto next = std::ranges::lower_bound(noun->titled, mention);
  same.insert(same.end(), next - std::min<std::ptrdiff_t>(next - noun->titled.begin(), kNounsRecalled / 2),
              next + std::min<std::ptrdiff_t>(noun->titled.end() - next, 2));
  const Index owner = owner_of(mention);
  const auto owned = owner ? noun->owned.find(*owner) : noun->owned.end();
  if (owned != noun->owned.end() && std::ranges::find(same, owned->second) == same.end())
    same.push_back(owned->second);
  std::erase(same, mention);
  std::ranges::stable_sort(same, {},
                           [&](std::uint32_t other) { return std::abs(std::int64_t{mention} - other); });
  return same;
}

void LinkFinder::add_evidence(std::uint32_t mention, std::span<Link> links) const {
  if (!links.empty()) Search(*this, mention).run(links);
}

}  // namespace connote
