#include "read/lines.h"
#include "read/talk/labels.h"
#include "read/talk/talk.h"

namespace connote {

std::vector<LineTag> tags_by_passages(const Document& document) {
  std::vector<LineTag> tags;
  auto passage = document.passages->begin();
  for (const std::string_view whole : split_lines(document.text)) {
    const std::string_view line = trim(whole);
    const ByteSpan span = span_of(line, document.text);
    while (passage != document.passages->end() && passage->span.end <= span.begin) ++passage;
    if (line.empty()) {
      tags.push_back(LineTag::blank);
    } else if (document.kind == DocumentKind::screenplay && play_heading(line)) {
      tags.push_back(LineTag::scene_heading);
    } else if (passage != document.passages->end() && passage->span.begin < span.end) {
      tags.push_back(passage->speaker || passage->is_anonymous_speech ? LineTag::dialogue : LineTag::action);
    } else {
      const bool precedes_speech =
          passage != document.passages->end() && passage->speaker && speaker_label(line);
      tags.push_back(precedes_speech ? LineTag::cue : LineTag::other);
    }
  }
  return tags;
}

}  // namespace connote
