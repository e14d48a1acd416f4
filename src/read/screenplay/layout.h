#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "read/reading.h"
#include "read/screenplay/elements.h"

namespace connote {

// Lines at one margin may be this far apart, as in text from a scan or a PDF.
constexpr int kSlack = 2;

// A line of a script that is not blank and does not belong to the page.
struct ScriptLine {
  std::size_t index = 0;  // Among all lines.
  std::string_view text;  // Trimmed.
  int indent = 0;
  int width = 0;
  int gap = 0;  // Blank lines above it.
  bool starts_page = false;
  std::optional<SpeakerCue> cue;  // Set if it has the shape of one.
  std::optional<LineTag> tag;
};

// How one script is laid out. Scripts found on the web keep to no standard, so each is measured.
struct Layout {
  int action_indent = 0;
  int dialogue_indent = 0;
  int cue_indent = 0;
  int dialogue_width = 0;  // Hardly any line of dialogue is wider.
  int gap_after_cue = 0;
  int gap_before_cue = 0;
  bool indents_dialogue = false;  // Steadily, and further than action.
  bool indents_cues = false;
  bool action_runs_on = false;                 // Action often follows dialogue with no blank line.
  std::unordered_map<std::string, int> cues;   // How often each name_key is a likely cue.
  std::unordered_set<std::string> name_words;  // The folded words of those that recur.
};

// Tags what belongs to the page in `tags`, one for each of `lines`, and returns the rest. Headings and
// transitions come tagged.
std::vector<ScriptLine> script_lines(const std::vector<std::string_view>& lines, std::vector<LineTag>& tags);

Layout measure_layout(const std::vector<ScriptLine>& lines);

}  // namespace connote
