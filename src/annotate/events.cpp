#include "annotate/events.h"

#include <algorithm>

#include "parallel/in_parallel.h"
#include "text/word_set.h"

namespace connote {
namespace {

template <typename Test>
bool any_child(const Parse& parse, std::uint32_t word, const Test& test) {
  return std::ranges::any_of(parse.children(word), [&](std::uint32_t child) { return test(parse[child]); });
}

bool is_auxiliary(const Word& word) {
  return word.relation == Relation::aux || word.relation == Relation::aux_pass;
}

// The verb whose auxiliaries this one shares, as "leave" does in "might resign or leave".
std::optional<std::uint32_t> shares_auxiliaries_of(const Parse& parse, std::uint32_t verb) {
  const Word& word = parse[verb];
  const bool finite =
      word.form == Form::past || word.form == Form::present || word.form == Form::third_person;
  const bool has_own =
      any_child(parse, verb, [](const Word& child) { return is_subject(child) || is_auxiliary(child); });
  return word.relation == Relation::conj && !finite && !has_own ? std::optional(word.head) : std::nullopt;
}

template <typename Test>
bool any_auxiliary(const Parse& parse, std::uint32_t verb, const Test& test) {
  const std::uint32_t owner = shares_auxiliaries_of(parse, verb).value_or(verb);
  return any_child(parse, owner, [&](const Word& child) { return is_auxiliary(child) && test(child); });
}

bool has_agent(const Parse& parse, std::uint32_t verb) {
  return std::ranges::any_of(parse.arguments_of(verb),
                             [](const Argument& argument) { return argument.role == Role::agent; });
}

bool is_passive(const Parse& parse, std::uint32_t verb) {
  const bool marked = any_child(parse, verb, [](const Word& child) {
    return child.relation == Relation::aux_pass || child.relation == Relation::nsubj_pass ||
           child.relation == Relation::obl_agent;
  });
  if (marked || parse[verb].form != Form::participle) return marked;
  if (any_auxiliary(parse, verb, [](const Word& child) { return child.relation == Relation::aux_pass; }))
    return true;
  return !has_agent(parse, verb) &&
         !any_auxiliary(parse, verb, [](const Word& child) { return child.lemma == "have"; });
}

bool is_modal(const Parse& parse, std::uint32_t verb) {
  const bool after_ought =
      parse[verb].relation == Relation::xcomp && parse[parse[verb].head].lemma == "ought";
  return after_ought ||
         any_auxiliary(parse, verb, [](const Word& child) { return child.form == Form::modal; });
}

bool denies(const Parse& parse, std::uint32_t word) {
  static const WordSet adverbs("not n't nt never neither nor no");
  static const WordSet stresses("only just merely simply doubt sooner");
  static const WordSet nobody("nobody none neither nothing");
  const Word& own = parse[word];
  if (is_subject(own)) {
    return nobody.contains(own.folded) || any_child(parse, word, [](const Word& child) {
             return child.folded == "no" || child.folded == "neither";
           });
  }
  if (own.relation == Relation::mark) return own.folded == "without";
  if (own.relation != Relation::advmod && own.relation != Relation::cc) return false;
  if (own.folded == "longer") return word > 0 && parse[word - 1].folded == "no";
  return adverbs.contains(own.folded) &&
         !(word + 1 < parse.size() && stresses.contains(parse[word + 1].folded));
}

// The preposition that reaches an oblique, if it makes that a patient.
std::string preposition_of(const Parse& parse, std::uint32_t oblique) {
  // These compare, cite or set aside; nothing is done to whoever follows them.
  static const WordSet detached(
      "according like unlike than as including despite except besides per because instead");
  const auto marker = parse.child(oblique, Relation::case_marker);
  if (!marker || detached.contains(parse[*marker].folded) || parse[*marker].word_class == WordClass::particle)
    return "";
  return parse[*marker].folded;
}

// The agents that grammar requires and the model misses: that of "promised Owen to resign", and of an
// opening "After meeting Owen," or "Having met Owen,". Each is the subject of the verb above.
std::vector<std::uint32_t> understood_subjects(const Parse& parse, std::uint32_t verb) {
  const Word& word = parse[verb];
  const auto subject = parse.child(word.head, Relation::nsubj);
  if (!subject) return {};
  const bool is_promised =
      word.relation == Relation::xcomp && parse[word.head].lemma == "promise" && !is_passive(parse, verb);
  const bool is_gerund = word.form == Form::gerund || any_auxiliary(parse, verb, [](const Word& child) {
                           return child.folded == "having";
                         });
  const bool opens = word.relation == Relation::advcl && verb < *subject && is_gerund &&
                     !has_agent(parse, verb) && !is_passive(parse, verb);
  return is_promised || opens ? parse.with_conjuncts(*subject) : std::vector<std::uint32_t>();
}

class VerbEvents {
 public:
  VerbEvents(const Parse& parse, const FoundMentions& mentions, std::uint32_t verb)
      : parse_(parse), mentions_(mentions), verb_(verb) {
    const std::vector<std::uint32_t> understood = understood_subjects(parse, verb);
    for (const std::uint32_t subject : understood) add(subject, Role::agent, "");
    for (const Argument& argument : parse.arguments_of(verb)) {
      if (understood.empty() || argument.role == Role::patient) add(argument.word, argument.role, "");
    }
    for (const std::uint32_t child : parse.children(verb)) {
      if (parse[child].relation != Relation::obl) continue;
      const std::string first = preposition_of(parse, child);
      for (const std::uint32_t member : parse.with_conjuncts(child)) {
        const std::string preposition =
            parse.child(member, Relation::case_marker) ? preposition_of(parse, member) : first;
        if (!preposition.empty()) add(member, Role::patient, preposition);
      }
    }
  }

  void score_into(std::vector<FoundEvent>& events, const FrameHeads& frames) {
    if (found_.empty()) return;
    const Frame frame = frames.score(parse_[verb_].meaning);
    const auto particle = parse_.child(verb_, Relation::compound_prt);
    for (FoundEvent& found : found_) {
      Event& event = found.event;
      event.verb = parse_[verb_].span;
      event.lemma = parse_[verb_].lemma + (particle ? " " + parse_[*particle].folded : "");
      event.passive = is_passive(parse_, verb_);
      event.negated = is_negated(parse_, verb_);
      event.modal = is_modal(parse_, verb_);
      if (event.role == Role::agent) {
        std::tie(event.frame_power, event.frame_agency, event.frame_sentiment) =
            std::tie(frame.power, frame.agency, frame.sentiment_agent);
      } else if (event.preposition.empty() || frames.rates(event.lemma, event.preposition)) {
        event.frame_power = frame.power.reversed();
        event.frame_sentiment = frame.sentiment_theme;
      }
      events.push_back(std::move(found));
    }
  }

 private:
  void add(std::uint32_t word, Role role, const std::string& preposition) {
    const auto mention = mentions_.standing_for(parse_, word);
    if (!mention || mentions_[*mention].coordination) return;
    if (!preposition.empty() && mentions_[*mention].type == EntityType::place) return;
    const auto is_same = [&](const FoundEvent& other) {
      return other.mention == *mention || mentions_[other.mention].apposed_to == mention ||
             mentions_[*mention].apposed_to == other.mention;
    };
    if (std::ranges::any_of(found_, is_same)) return;
    const bool direct =
        parse_[word].head == verb_ && (is_subject(parse_[word]) || parse_[word].relation == Relation::obj);
    found_.push_back({verb_, *mention, {.role = role, .preposition = preposition, .direct = direct}});
  }

  const Parse& parse_;
  const FoundMentions& mentions_;
  std::uint32_t verb_;
  std::vector<FoundEvent> found_;
};

}  // namespace

bool is_negated(const Parse& parse, std::uint32_t predicate) {
  if (std::ranges::any_of(parse.children(predicate),
                          [&](std::uint32_t child) { return denies(parse, child); }))
    return true;
  // "Did not hit or threaten" denies both, "never hit or threatened" too, and "not hit but threatened" one.
  const Word& word = parse[predicate];
  if (word.relation != Relation::conj || any_child(parse, predicate, is_subject)) return false;
  const auto joiner = parse.child(predicate, Relation::cc);
  const std::string_view joined_by = joiner ? parse[*joiner].folded : std::string_view();
  const bool shares = joined_by == "or" ? !any_child(parse, predicate, is_auxiliary)
                                        : joined_by != "but" && shares_auxiliaries_of(parse, predicate);
  return shares && is_negated(parse, word.head);
}

std::vector<FoundEvent> find_events(const Parse& parse, const FoundMentions& mentions,
                                    const FrameHeads& frames) {
  const std::span<const WordRange> paragraphs = parse.paragraphs();
  std::vector<std::vector<FoundEvent>> parts(paragraphs.size());
  in_parallel(0, parts.size(), [&](std::size_t at) {
    for (std::uint32_t word = paragraphs[at].begin; word < paragraphs[at].end; ++word) {
      // "According" and "including" are verbs in name only.
      if (parse[word].word_class == WordClass::verb && parse[word].relation != Relation::case_marker)
        VerbEvents(parse, mentions, word).score_into(parts[at], frames);
    }
  });
  std::vector<FoundEvent> events;
  for (std::vector<FoundEvent>& part : parts) std::ranges::move(part, std::back_inserter(events));
  return events;
}

}  // namespace connote
