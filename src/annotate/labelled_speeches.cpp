#include <algorithm>
#include <map>
#include <set>

#include "annotate/unmarked_speech.h"
#include "text/speaker_labels.h"
#include "text/unicode.h"
#include "text/word_set.h"

namespace connote {
namespace {

// What may be a label, and the rest of its paragraph up to the next one.
struct Labelled {
  WordRange name;
  WordRange speech;
  std::size_t paragraph = 0;
  std::string key;            // Its last word, folded.
  bool stands_above = false;  // It is a paragraph of its own, as in a printed interview.
  bool is_speech = false;

  // In one exchange, the next label is no further down than this.
  std::size_t reach() const { return paragraph + (stands_above ? 10 : 4); }
};

bool is_in_capitals(const SplitText& text, WordRange name) {
  return letter_case(text[name.end - 1]) == LetterCase::upper;
}

// "ANN LOWELL:", "Sen. Lowell (R-OH):" or "ANN LOWELL, NEWS ANCHOR:", or a full name with nothing after it.
std::optional<Labelled> label_at(const SplitText& text, WordRange sentence) {
  constexpr std::uint32_t kLongestName = 6;
  constexpr std::uint32_t kLongestLabel = 16;
  std::uint32_t at = sentence.begin;
  while (at < sentence.end && at - sentence.begin < kLongestName &&
         (letter_case(text[at]) >= LetterCase::capitalised || (at > sentence.begin && text[at] == "-")))
    ++at;
  const WordRange name{sentence.begin, at};
  if (name.size() == 0) return std::nullopt;
  const bool has_aside = text[at] == "(" || (text[at] == "," && is_in_capitals(text, name));
  while (has_aside && at < std::min(sentence.end, sentence.begin + kLongestLabel) && text[at] != ":") ++at;
  const bool is_bare = name == sentence && name.size() > 1;
  if (!is_bare && (at >= sentence.end || text[at] != ":")) return std::nullopt;
  std::vector<std::string_view> words;
  for (std::uint32_t word = name.begin; word < name.end; ++word)
    words.push_back(text[word].substr(0, text[word].find('.')));
  if (is_no_speaker(words)) return std::nullopt;
  return Labelled{.name = name, .speech = {at + !is_bare, at + !is_bare}, .key = fold(words.back())};
}

// Inside a paragraph only one in capitals counts.
std::vector<Labelled> possible_labels(const SplitText& text) {
  std::vector<Labelled> found;
  std::map<std::string, int> uses;
  for (const Sentence& sentence : text.sentences) {
    std::optional<Labelled> label = label_at(text, sentence.words);
    if (!label || !(sentence.starts_paragraph || is_in_capitals(text, label->name))) continue;
    label->paragraph = *range_holding(text.paragraphs, sentence.words.begin);
    label->stands_above = sentence.starts_paragraph && label->paragraph + 1 < text.paragraphs.size() &&
                          label->speech.begin == text.paragraphs[label->paragraph].end;
    label->paragraph += label->stands_above;
    label->speech.end = text.paragraphs[label->paragraph].end;
    uses[label->key] += label->stands_above;
    if (!found.empty()) found.back().speech.end = std::min(found.back().speech.end, label->name.begin);
    found.push_back(std::move(*label));
  }
  // A heading comes once, a headline has no stop, and marks speak for themselves.
  static const WordSet stops(". ? ! ... … .... ?! -- — – - ) ] ” \" ’ '");
  static const WordSet marks("“ \" ‘ '");
  std::erase_if(found, [&](const Labelled& label) {
    return label.speech.size() == 0 || (label.stands_above && uses[label.key] < 2) ||
           marks.contains(text[label.speech.begin]) ||
           !(stops.contains(text[label.speech.end - 1]) || text[label.speech.end - 1].ends_with('.'));
  });
  return found;
}

// A list has labels too, but its items do not sound spoken, and seldom come back to one label.
void mark_if_exchange(const SplitText& text, std::span<Labelled> run) {
  std::set<std::string_view> speakers;
  std::size_t spoken = 0;
  bool in_capitals = true;
  bool answers = false;
  for (std::size_t at = 0; at < run.size(); ++at) {
    speakers.insert(run[at].key);
    spoken += text.sounds_spoken(run[at].speech);
    in_capitals &= is_in_capitals(text, run[at].name);
    answers |= at > 0 && text[run[at - 1].speech.end - 1] == "?";
  }
  const bool takes_turns = speakers.size() < run.size() || answers || in_capitals;
  for (Labelled& label : run) label.is_speech = speakers.size() > 1 && takes_turns && 3 * spoken > run.size();
}

// Alone, a label counts if it is in capitals and is a name that the text uses, or if it speaks elsewhere.
void mark_lone_speeches(const SplitText& text, std::vector<Labelled>& labels) {
  std::map<std::string, bool> is_speaker;
  for (const Labelled& label : labels) {
    if (label.is_speech || (is_in_capitals(text, label.name) && !label.stands_above))
      is_speaker[label.key] |= label.is_speech;
  }
  if (is_speaker.empty()) return;
  for (const Sentence& sentence : text.sentences) {
    for (std::uint32_t word = sentence.words.begin + 1; word < sentence.words.end; ++word) {
      if (letter_case(text[word]) != LetterCase::capitalised) continue;
      if (const auto known = is_speaker.find(fold(text[word])); known != is_speaker.end())
        known->second = true;
    }
  }
  for (Labelled& label : labels) label.is_speech |= is_speaker[label.key] && text.sounds_spoken(label.speech);
}

// A paragraph without a label goes on with the speech above, unless it is the writer's own.
bool goes_on(const SplitText& text, WordRange paragraph) {
  static const WordSet writers("“ \" said");
  for (std::uint32_t word = paragraph.begin; word < paragraph.end; ++word) {
    if (writers.contains(text[word])) return false;
  }
  return text[paragraph.end - 1] != ":" && text.sounds_spoken(paragraph);
}

}  // namespace

std::vector<Quotation> find_labelled_speeches(const SplitText& text) {
  std::vector<Labelled> labels = possible_labels(text);
  const auto ends_run = [&](std::size_t at) {
    return at + 1 == labels.size() || labels[at + 1].paragraph > labels[at].reach();
  };
  for (std::size_t first = 0, at = 0; at < labels.size(); ++at) {
    if (!ends_run(at)) continue;
    mark_if_exchange(text, std::span(labels).subspan(first, at + 1 - first));
    first = at + 1;
  }
  mark_lone_speeches(text, labels);
  static const WordSet roles("q a question answer");
  std::vector<Quotation> found;
  for (std::size_t at = 0; at < labels.size(); ++at) {
    const Labelled& label = labels[at];
    if (!label.is_speech) continue;
    Quotation speech{.words = label.speech, .is_anonymous = roles.contains(label.key)};
    if (!speech.is_anonymous) speech.label = label.name;
    found.push_back(speech);
    for (std::size_t next = label.paragraph + 1;
         !ends_run(at) && text.paragraphs[next].end <= labels[at + 1].name.begin &&
         (label.stands_above || goes_on(text, text.paragraphs[next]));
         ++next) {
      speech.words = text.paragraphs[next];
      found.push_back(speech);
    }
  }
  return found;
}

}  // namespace connote
