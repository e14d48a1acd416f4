#include <fmt/format.h>

#include "read/html/fragment.h"
#include "read/lines.h"
#include "read/pattern.h"
#include "read/screenplay/elements.h"
#include "read/talk/labels.h"
#include "read/talk/speeches.h"
#include "read/talk/talk.h"

namespace connote {
namespace {

using Cue = std::vector<std::string_view>;

// The lines below each line of times, up to a blank one. WebVTT's header, notes and styles have no times.
std::vector<Cue> cues_in(std::string_view source) {
  static const Pattern kTimes(R"(^\d+:\d\d?(?::\d\d?)?(?:[.,:]\d+)?\s*-+>\s*\d)");
  static const Pattern kNumber(R"(\d+)");
  std::vector<Cue> cues;
  bool is_open = false;
  for (const std::string_view whole : split_lines(source)) {
    const std::string_view line = trim(whole);
    if (RE2::PartialMatch(line, kTimes)) {
      // With no blank line above it, this cue's number has gone to the one before.
      if (is_open && !cues.back().empty() && RE2::FullMatch(cues.back().back(), kNumber))
        cues.back().pop_back();
      cues.emplace_back();
      is_open = true;
    } else if (line.empty()) {
      is_open = is_open && (cues.back().empty() && !whole.empty());
    } else if (is_open) {
      cues.back().push_back(line);
    }
  }
  return cues;
}

struct Utterance {
  std::string speaker;  // Empty if none is named.
  std::string text;
};

class Utterances {
 public:
  explicit Utterances(const InputFile& file) : file_(file) {}

  void add(const Cue& cue) {
    bool starts_cue = true;
    for (const std::string_view line : cue) starts_cue &= !add_line(line, starts_cue);
  }

  std::vector<Utterance> take() { return std::move(all_); }

 private:
  // Whether the line has anything new.
  bool add_line(std::string_view line, bool starts_cue) {
    static const Pattern kVoice(R"(<v(?:\.[^\s>]*)?\s+([^>]+)>)");
    static const Pattern kTags(R"(</?[\w][^<>]*>|\{\\[^{}]*\}|♪|♫)");
    static const Pattern kDash(R"((?:[-–—]|>>+)\s*)");
    std::string speaker;
    RE2::PartialMatch(line, kVoice, &speaker);
    std::string plain(line);
    RE2::GlobalReplace(&plain, kTags, "");
    plain = squeeze(without_markup(plain, file_).value_or(plain));
    // Automatic captions roll: each cue starts with the last line of the one before.
    const bool is_rolled = starts_cue && plain == last_line_ && !ends_sentence(plain);
    if (plain.empty() || is_rolled) return false;
    last_line_ = plain;
    std::string_view words = plain;
    const bool has_dash = !words.starts_with("--") && RE2::Consume(&words, kDash);
    if (const auto label = speaker_label(words);
        speaker.empty() && label && label->style == LabelStyle::colon && !label->is_timed) {
      speaker = label->name;
      words = label->speech;
    }
    if (goes_on(speaker, words, starts_cue) && !has_dash) {
      all_.back().text.append(all_.back().text.empty() ? "" : " ").append(words);
    } else {
      all_.push_back({squeeze(speaker), std::string(words)});
    }
    return true;
  }

  // A name holds to the end of its cue, and of its sentence.
  bool goes_on(const std::string& speaker, std::string_view words, bool starts_cue) const {
    constexpr std::size_t kLongestSpeech = 2000;
    if (all_.empty() || (!speaker.empty() && speaker != all_.back().speaker)) return false;
    const std::string& so_far = all_.back().text;
    if (!starts_cue || so_far.empty()) return true;
    if (is_bracketed(words) || so_far.size() > kLongestSpeech) return false;
    return !(ends_sentence(so_far) || so_far.ends_with(']') || so_far.ends_with(')')) ||
           words.starts_with("...") ||
           (!words.empty() && words.front() >= 'a' && words.front() <= 'z' && !is_bracketed(so_far));
  }

  const InputFile& file_;
  std::vector<Utterance> all_;
  std::string last_line_;
};

}  // namespace

ReadDocument read_subtitles(std::string_view source, const InputFile& file) {
  Utterances gathered(file);
  for (const Cue& cue : cues_in(source)) gathered.add(cue);
  const std::vector<Utterance> utterances = gathered.take();
  if (utterances.empty())
    throw UnreadableFile(file, "it has no subtitles, each of which needs a line of times with -->");
  const std::size_t named =
      std::ranges::count_if(utterances, [](const Utterance& one) { return !one.speaker.empty(); });
  // The transcript of a meeting names every speaker, and a film's subtitles hardly any.
  const bool is_film = 2 * named <= utterances.size();
  ReadDocument reading{
      {.kind = is_film ? DocumentKind::screenplay : DocumentKind::prose, .passages = std::vector<Passage>()}};
  Document& document = reading.document;
  for (const auto& [speaker, text] : utterances) {
    document.text.append(document.text.empty() ? "" : "\n\n")
        .append(speaker)
        .append(speaker.empty() ? "" : ": ")
        .append(text);
    const std::string_view words = std::string_view(document.text).substr(document.text.size() - text.size());
    if (is_bracketed(words)) {
      add_direction(words, document);
    } else {
      add_speech(words, is_film ? parse_cue(speaker).name : speaker, document);
    }
  }
  reading.line_tags = tags_by_passages(document);
  if (is_film)
    reading.doubt =
        fmt::format("its subtitles name the speaker of only {} of {} speeches", named, utterances.size());
  return reading;
}

}  // namespace connote
