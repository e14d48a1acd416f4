#include "people/placeholder.h"

#include <algorithm>

#include "text/unicode.h"
#include "text/word_set.h"

namespace connote {

bool is_placeholder(std::string_view label) {
  static const WordSet roles(
      "announcer audience caller child client customer doctor facilitator female guest host informant "
      "interpreter interviewee interviewer male man moderator narrator operator participant patient person "
      "presenter reporter researcher respondent speaker student subject teacher therapist unidentified "
      "unknown voice witness woman");
  static const WordSet fillers("the unnamed member one two three four five six first second third");
  const auto is_letter = [](char byte) { return (byte >= 'a' && byte <= 'z') || (byte & 0x80) != 0; };
  const std::string folded = fold(label);
  bool has_role = false;
  for (auto end = folded.begin(); end != folded.end();) {
    const auto begin = std::find_if(end, folded.end(), is_letter);
    end = std::find_if_not(begin, folded.end(), is_letter);
    const std::string_view word(begin, end);
    if (roles.contains(word)) {
      has_role = true;
    } else if (word.size() > 1 && !fillers.contains(word)) {
      return false;
    }
  }
  return has_role;
}

}  // namespace connote
