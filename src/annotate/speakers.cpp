#include "annotate/speakers.h"

#include <algorithm>

#include "annotate/speech_tags.h"

namespace connote {
namespace {

using Node = std::optional<std::uint32_t>;

// Narration of more words than this ends a conversation.
constexpr std::uint32_t kLongestPause = 120;

// What one speaker says in one paragraph, or in several that run on.
struct Turn {
  std::vector<const Quotation*> quotations;
  bool tagged = false;
  Node speaker;
  Node told;
  Node called;

  WordRange words() const { return {quotations.front()->words.begin, quotations.back()->words.end}; }
};

class Conversation {
 public:
  Conversation(const Discourse& discourse, const Guesses& guesses, Clusters& clusters)
      : discourse_(discourse), parse_(discourse.parse), guesses_(guesses), clusters_(clusters) {}

  std::vector<Speech> run() {
    for (const Quotation& quotation : discourse_.quotations) add(quotation);
    is_dialogue_ = discourse_.document.kind != DocumentKind::prose || turns_alternate();
    for (std::size_t at = 0; at < turns_.size(); ++at) {
      if (!turns_[at].speaker && !turns_[at].tagged) turns_[at].speaker = infer_speaker(at);
    }
    std::vector<Speech> speeches;
    for (std::size_t at = 0; at < turns_.size(); ++at) {
      join_speech_roles(turns_[at], Pronoun::i, turns_[at].speaker);
      join_speech_roles(turns_[at], Pronoun::you, hearer(at));
      for (const Quotation* quotation : turns_[at].quotations)
        speeches.push_back({quotation->words, turns_[at].speaker});
    }
    return speeches;
  }

 private:
  bool same(Node one, Node other) const {
    return one && other && clusters_.find(*one) == clusters_.find(*other);
  }
  bool is_one_person(Node node) const {
    return node && clusters_.facts(*node).type == EntityType::person && !clusters_.facts(*node).plural;
  }
  WordRange paragraph_of(std::uint32_t word) const { return parse_.paragraphs()[parse_.paragraph_of(word)]; }

  void add(const Quotation& quotation) {
    SpeechTag tag = read_speech_tag(discourse_, quotation);
    if (quotation.cast) tag.speaker = clusters_.cast_member(*quotation.cast);
    if (!tag.is_speech) return;
    bool goes_on = false;
    if (!turns_.empty() && !quotation.cast) {
      const Quotation& last = *turns_.back().quotations.back();
      const bool adjacent = paragraph_of(last.words.begin).contains(quotation.words.begin) ||
                            (last.runs_on && last.words.end == quotation.words.begin);
      goes_on =
          adjacent && (!tag.speaker || !turns_.back().speaker || same(tag.speaker, turns_.back().speaker));
    }
    Turn& turn = goes_on ? turns_.back() : turns_.emplace_back();
    turn.quotations.push_back(&quotation);
    turn.tagged |= tag.tagged;
    if (!turn.speaker) turn.speaker = tag.speaker;
    if (!turn.told) turn.told = tag.told;
    if (!turn.called) turn.called = tag.called;
  }

  // The turn `offset` away, if no long narration lies between.
  const Turn* neighbour(std::size_t at, int offset) const {
    const auto other = static_cast<std::ptrdiff_t>(at) + offset;
    if (other < 0 || other >= std::ssize(turns_)) return nullptr;
    for (auto step = std::min<std::size_t>(at, other); step < std::max<std::size_t>(at, other); ++step) {
      if (turns_[step + 1].words().begin - turns_[step].words().end > kLongestPause) return nullptr;
    }
    return &turns_[other];
  }
  Node speaker_at(std::size_t at, int offset) const {
    const Turn* turn = neighbour(at, offset);
    return turn ? turn->speaker : std::nullopt;
  }

  // In fiction a new paragraph of speech is a reply. In news it is more from the same source.
  bool turns_alternate() const {
    const auto addresses = std::ranges::count_if(turns_, [&](const Turn& turn) {
      const WordRange inside = discourse_.references.within(turn.words());
      const bool asks = parse_[turn.quotations.back()->words.end - 2].folded == "?";
      bool says_you = false;
      for (auto index = inside.begin; index < inside.end; ++index)
        says_you |= discourse_.references[index].pronoun == Pronoun::you;
      return turn.called || asks || (says_you && turn.words().size() < 25);
    });
    return 4 * addresses >= std::ssize(turns_);
  }

  // The subject of the nearest narrated sentence between two words, from the end or from the start.
  Node subject_between(std::uint32_t begin, std::uint32_t end, bool from_end) const {
    if (begin >= end) return std::nullopt;
    const std::uint32_t first = parse_[begin].sentence;
    const std::uint32_t last = parse_[end - 1].sentence;
    for (std::uint32_t step = 0; step <= last - first; ++step) {
      const WordRange sentence = parse_.reading().sentences[from_end ? last - step : first + step].words;
      const Node subject = narrated_subject(discourse_, sentence);
      if (subject && (is_one_person(subject) || !is_dialogue_)) return subject;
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
    const Turn* previous = neighbour(at, -1);
    const bool follows_at_once = previous && paragraph_of(since - 1).end >= paragraph.begin;
    const Node introduced = subject_between(
        std::max(since, words.begin - std::min(words.begin, kLongestPause)), words.begin, true);
    std::vector<Node> options{subject_between(std::max(since, paragraph.begin), words.begin, true),
                              subject_between(words.begin, paragraph.end, false)};
    if (!is_dialogue_) {
      options.insert(options.end(),
                     {follows_at_once ? previous->speaker : introduced, guessed(turn, Pronoun::i)});
    } else {
      const Turn* next = neighbour(at, 1);
      if (previous)
        options.insert(options.end(), {previous->told, named(previous->called), speaker_at(at, -2)});
      if (next) options.insert(options.end(), {named(next->called), speaker_at(at, 2)});
      options.insert(options.end(),
                     {guessed(turn, Pronoun::i), introduced, speaker_at(at, -3), speaker_at(at, 3)});
    }
    for (std::size_t option = 0; option < options.size(); ++option) {
      const bool just_spoke =
          option >= 2 && is_dialogue_ && follows_at_once && same(options[option], previous->speaker);
      if (options[option] && !just_spoke && !same(options[option], turn.called)) return options[option];
    }
    return std::nullopt;
  }

  Node named(Node node) const { return node && clusters_.facts(*node).named ? node : std::nullopt; }

  Node hearer(std::size_t at) const {
    const Turn& turn = turns_[at];
    std::vector<Node> options{named(turn.called)};
    // What a source tells a reporter is rarely about the reporter.
    if (is_dialogue_)
      options.insert(options.end(),
                     {turn.told, speaker_at(at, -1), speaker_at(at, 1), guessed(turn, Pronoun::you)});
    options.push_back(turn.called);
    const auto found = std::ranges::find_if(
        options, [&](Node node) { return is_one_person(node) && !same(node, turn.speaker); });
    return found == options.end() ? std::nullopt : *found;
  }

  // With nobody to join they join each other.
  void join_speech_roles(const Turn& turn, Pronoun pronoun, Node person) {
    if (!is_one_person(person)) person.reset();
    if (pronoun == Pronoun::you && person && is_one_person(turn.called) && !named(turn.called) &&
        !conflict(clusters_.facts(*turn.called).cue(), clusters_.facts(*person).cue()) &&
        !same(turn.called, turn.speaker)) {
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
  const Guesses& guesses_;
  Clusters& clusters_;
  std::vector<Turn> turns_;
  bool is_dialogue_ = false;
};

}  // namespace

std::vector<Speech> attribute_speech(const Discourse& discourse, const Guesses& guesses, Clusters& clusters) {
  return Conversation(discourse, guesses, clusters).run();
}

}  // namespace connote
