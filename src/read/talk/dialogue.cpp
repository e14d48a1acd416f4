#include <set>

#include "read/lines.h"
#include "read/pattern.h"
#include "read/prose/book.h"
#include "read/screenplay/elements.h"
#include "read/talk/blocks.h"
#include "read/talk/speakers.h"
#include "read/talk/speeches.h"
#include "read/talk/talk.h"
#include "read/words.h"
#include "text/unicode.h"

namespace connote {
namespace {

using Blocks = std::span<const TalkBlock>;

bool has_label(const TalkBlock& block) { return !block.label.empty(); }
bool has_heading(const TalkBlock& block) { return block.heading.has_value(); }

class DialogueBuilder {
 public:
  DialogueBuilder(Blocks blocks, Document& document)
      : blocks_(blocks), document_(document), speakers_(speakers_of(blocks)) {
    for (const auto& [label, speaker] : speakers_) {
      for (const std::string_view word : letter_runs(speaker)) {
        if (word.size() > 2 && fold(word) != "the") name_words_.insert(fold(word));
      }
    }
    if (is_drama()) document.kind = DocumentKind::screenplay;
    document.passages.emplace();
  }

  void build() {
    const bool has_scenes = std::ranges::any_of(
        blocks_, [](const TalkBlock& block) { return block.heading && !block.heading->is_act; });
    for (const TalkBlock& block : blocks_.subspan(front_matter_size())) {
      if (block.heading) {
        if (!has_scenes || !block.heading->is_act)
          document_.sections.push_back({span_of(block.text, document_.text), squeeze(block.text)});
        add_direction(block.heading->setting, document_);
        speaker_.clear();
      } else if (has_label(block)) {
        speaker_ = speakers_.at(block.label);
        if (document_.kind == DocumentKind::screenplay) speaker_ = parse_cue(speaker_).name;
        add_speech(block.text, speaker_, document_);
      } else if (speaker_.empty() || is_direction(block.text)) {
        add_direction(block.text, document_);
      } else if (is_narration(block.text)) {
        speaker_.clear();
        add_direction(block.text, document_);
      } else {
        add_speech(block.text, speaker_, document_);
      }
    }
  }

 private:
  bool starts_with_speaker(std::string_view text) const {
    static const Pattern kFirstWord(R"(^[\[(_\s]*(\pL+)[ ,]+\p{Ll})");
    std::string_view word;
    return RE2::PartialMatch(text, kFirstWord, &word) && name_words_.contains(fold(word));
  }

  // Headings, entrances, or directions that tell what the speakers do.
  bool is_drama() const {
    return std::ranges::any_of(blocks_,
                               [](const TalkBlock& block) {
                                 return block.heading ||
                                        (!has_label(block) && is_entrance_or_exit(block.text));
                               }) ||
           std::ranges::count_if(blocks_, [&](const TalkBlock& block) {
             return is_bracketed(block.text) && starts_with_speaker(block.text);
           }) > 1;
  }

  // A play's title, contents and cast stand above the headings of its first speech.
  std::size_t front_matter_size() const {
    auto start = std::ranges::find_if(blocks_, has_label);
    while (start != blocks_.begin() && !has_heading(*start)) --start;
    while (start != blocks_.begin() && has_heading(start[-1])) --start;
    return start - blocks_.begin();
  }

  bool is_direction(std::string_view text) const {
    static const Pattern kSpoken(R"((?i)[?!]|\b(?:i|me|my|we|us|our|you|your|thou|thee|thy)\b)");
    static const Pattern kThirdPerson(
        R"(^(?:He|She|They|CURTAIN|Curtain|THE END|BLACKOUT|Blackout|Lights|Pause|Silence)\b)");
    if (is_bracketed(text)) return true;
    return document_.kind == DocumentKind::screenplay &&
           (is_entrance_or_exit(text) ||
            (!RE2::PartialMatch(text, kSpoken) &&
             (starts_with_speaker(text) || RE2::PartialMatch(text, kThirdPerson))));
  }

  // After an exchange, an article goes on to report what one of its speakers said.
  bool is_narration(std::string_view text) const {
    static const Pattern kReport(
        R"((\p{Lu}\pL+) (?:\pL+ly |also |later |then )?(?:said|says|added|told|continued|replied|responded)\b)");
    static const Pattern kFirstPerson(R"(\b(?:I|[Ww]e|[Yy]ou|[Mm]y)\b)");
    static const Pattern kQuotation(R"re("[^"]*"|“[^”]*”)re");
    if (document_.kind == DocumentKind::screenplay) return false;
    std::string told(text);
    RE2::GlobalReplace(&told, kQuotation, "");
    std::string_view name;
    return RE2::PartialMatch(told, kReport, &name) && name_words_.contains(fold(name)) &&
           !RE2::PartialMatch(told, kFirstPerson);
  }

  Blocks blocks_;
  Document& document_;
  std::map<std::string_view, std::string> speakers_;
  std::set<std::string> name_words_;
  std::string speaker_;
};

}  // namespace

std::optional<ReadDocument> read_dialogue(std::string_view text, ByteSpan body) {
  if (talk_blocks(body.in(text)).empty()) return std::nullopt;
  ReadDocument reading{{.text = std::string(text)}};
  Document& document = reading.document;
  // The blocks must be views into the document's own copy.
  const std::vector<TalkBlock> blocks = talk_blocks(body.in(document.text));
  DialogueBuilder(blocks, document).build();
  close_sections(document.sections, body.end);
  reading.line_tags = tags_by_passages(document);
  return reading;
}

}  // namespace connote
