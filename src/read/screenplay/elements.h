#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace connote {

// What one trimmed line of a screenplay looks like, whatever is around it.

bool is_in_capitals(std::string_view line);
bool ends_sentence(std::string_view line);

// Starts with INT. or EXT., or with a scene number before them.
bool is_slugline(std::string_view line);
// A heading without INT. or EXT., such as "KITCHEN - NIGHT".
bool is_bare_heading(std::string_view line);
bool is_transition(std::string_view line);
// A direction for the camera or the screen, such as "ANGLE ON MAYA", which has the shape of a cue.
bool is_shot(std::string_view line);
bool is_page_number(std::string_view line);
// (MORE), CONTINUED and the like.
bool is_page_mark(std::string_view line);

// A heading without its scene numbers.
std::string scene_title(std::string_view line);

struct SpeakerCue {
  std::string name;  // In capitals, without extensions.
  bool in_capitals = false;
  bool has_extension = false;  // (V.O.), (CONT'D) or any other.
};

SpeakerCue parse_cue(std::string_view line);
// "MAYA" for "MAYA AND DEREK" or "MAYA/DEREK", and any other name as it is.
std::string_view first_of_joint_cue(std::string_view name);
// Where the right-hand part of a line of side-by-side dialogue begins, if the line has a wide gap.
std::optional<std::size_t> second_column(std::string_view line);
// The same for "MR. LEE" and "MR LEE".
std::string name_key(std::string_view name);

// For "MAYA: Get out.", where the speech begins.
std::optional<std::size_t> speech_after_cue(std::string_view line);

}  // namespace connote
