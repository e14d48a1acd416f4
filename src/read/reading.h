#pragma once

#include <string>
#include <vector>

#include "text/document.h"

namespace connote {

// What a line of a screenplay is. The letters are those of USC SAIL's parser.
enum class LineTag : char {
  scene_heading = 'S',
  action = 'N',
  cue = 'C',
  dialogue = 'D',
  parenthetical = 'E',
  transition = 'T',
  other = 'M',
  blank = 'O',  // Also a page number.
};

// What the reader of a format makes of a file or a cell. The document has no id or source yet.
struct ReadDocument {
  Document document;
  std::vector<LineTag> line_tags;  // For a script or transcript, one for each line of the text.
  std::string doubt;               // Why its structure may be wrong, if it may.
};

}  // namespace connote
