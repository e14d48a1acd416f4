#include "read/talk/speakers.h"

#include <set>
#include <vector>

#include "read/lines.h"
#include "read/pattern.h"
#include "read/screenplay/elements.h"
#include "read/words.h"
#include "text/unicode.h"

namespace connote {
namespace {

// Resolving takes time with the square of their number.
constexpr std::size_t kMostSpeakers = 1000;

struct LabelledSpeech {
  std::string_view label;
  bool asks = false;  // Whether it ends in a question mark.
};

bool is_question(std::string_view label) { return is_one_of(name_key(label), {"q", "question"}); }
bool is_answer(std::string_view label) { return is_one_of(name_key(label), {"a", "answer"}); }

std::vector<std::string> words_of(std::string_view name) {
  std::vector<std::string> words;
  for (const std::string_view word : letter_runs(name)) words.push_back(fold(word));
  return words;
}

bool has_initials(std::string_view name, std::string_view label) {
  const std::string letters = name_key(label);
  const std::vector<std::string> words = words_of(name);
  if (letter_case(label) != LetterCase::upper || words.size() < 2) return false;
  std::string all;
  for (const std::string& word : words) all += word.front();
  return letters == all || letters == std::string{all.front(), all.back()} ||
         (all.size() > 2 && letters == all.substr(all.size() - 2));
}

// "Mrs. Lee" is not the "Mr. Lee" of the same play, and "Nora" is not "Nora's Mother".
bool is_fuller(std::string_view name, std::string_view label) {
  static const Pattern kAnother(
      R"((?i)['’]s |^(?:mrs|lady|young|old|little|first|second|third)\b|\d| and |/)");
  const std::vector<std::string> words = words_of(name);
  const std::vector<std::string> own = words_of(label);
  if (own.empty() || own.size() >= words.size() || RE2::PartialMatch(name, kAnother)) return false;
  return std::equal(own.rbegin(), own.rend(), words.rbegin()) || (own.size() == 1 && own[0] == words[0]);
}

// Empty unless just one of the names passes.
template <typename Test>
std::string only(const std::set<std::string>& names, Test passes) {
  return std::ranges::count_if(names, passes) == 1 ? *std::ranges::find_if(names, passes) : "";
}

std::set<std::string> names_in(std::string_view introduction) {
  static const Pattern kName(R"((\p{Lu}\p{Ll}[\pL'’-]*(?: \p{Lu}\.)?(?: \p{Lu}\p{Ll}[\pL-]*){1,2}))");
  std::set<std::string> names;
  for (std::string name; names.size() < kMostSpeakers && RE2::FindAndConsume(&introduction, kName, &name);)
    names.insert(name);
  return names;
}

void name_questions_and_answers(std::span<const LabelledSpeech> speeches, std::string_view introduction,
                                std::map<std::string_view, std::string>& speakers) {
  static const Pattern kSubject(
      R"((?i:interview with|interviewee:|narrator:|conversation with|deposition of|testimony of) +(\p{Lu}[\pL.'’-]*(?: \p{Lu}[\pL'’-]+){1,2}))");
  std::map<std::string, int> lead_of_questions;
  for (const auto& [label, asks] : speeches) {
    if (!is_question(label) && !is_answer(label)) lead_of_questions[speakers[label]] += asks ? 1 : -1;
  }
  std::set<std::string> named;
  for (const auto& entry : lead_of_questions) named.insert(entry.first);
  // In court, those who are named are the judge and counsel.
  const bool is_hearing = named.contains("THE COURT") || named.size() > 2;
  const std::string asker =
      is_hearing ? "" : only(named, [&](const std::string& name) { return lead_of_questions[name] > 0; });
  const auto answers = [&](const std::string& name) {
    return lead_of_questions[name] <= 0 &&
           std::ranges::adjacent_find(speeches, [&](const auto& one, const auto& next) {
             return one.asks && speakers[next.label] == name;
           }) != speeches.end();
  };
  std::string answerer = is_hearing ? "" : only(named, answers);
  if (answerer.empty()) RE2::PartialMatch(introduction, kSubject, &answerer);
  for (auto& [label, speaker] : speakers) {
    if (is_question(label)) speaker = asker.empty() ? "Interviewer" : asker;
    if (is_answer(label)) speaker = answerer.empty() ? "Respondent" : answerer;
  }
}

}  // namespace

std::map<std::string_view, std::string> speakers_of(std::span<const TalkBlock> blocks) {
  static const Pattern kJoint(R"((.+?)(?: (?i:and|&) |/).+)");
  std::vector<LabelledSpeech> speeches;
  std::string introduction;
  for (const TalkBlock& block : blocks) {
    if (!block.label.empty()) speeches.push_back({block.label, block.text.ends_with('?')});
    if (speeches.empty()) introduction.append(block.text).push_back('\n');
  }
  std::map<std::string, std::string> spellings;
  std::map<std::string_view, std::string> speakers;
  for (const LabelledSpeech& speech : speeches) {
    std::string_view first = speech.label;
    RE2::FullMatch(speech.label, kJoint, &first);
    speakers[speech.label] = spellings.emplace(name_key(squeeze(first)), squeeze(first)).first->second;
  }
  if (speakers.size() > kMostSpeakers) return speakers;
  std::set<std::string> names;
  for (const auto& entry : spellings) names.insert(entry.second);
  const std::set<std::string> introduced = names_in(introduction);
  for (auto& [label, speaker] : speakers) {
    std::string fuller = only(names, [&](const std::string& name) {
      return has_initials(name, speaker) || is_fuller(name, speaker);
    });
    if (fuller.empty())
      fuller = only(introduced, [&](const std::string& name) { return has_initials(name, speaker); });
    if (!fuller.empty()) speaker = fuller;
  }
  name_questions_and_answers(speeches, introduction, speakers);
  return speakers;
}

}  // namespace connote
