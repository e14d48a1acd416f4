#pragma once

#include <string_view>

namespace connote {

// Whether a transcript's label gives a role in place of a name: "Interviewer", "SPEAKER_02", "Unidentified
// Male". A code such as "P07" is a name, as a study gives it to one person.
bool is_placeholder(std::string_view label);

}  // namespace connote
