#pragma once

#include <string>
#include <string_view>

namespace connote {

// The form in which the names of organisations, places and peoples are compared: folded, without
// punctuation, a leading "the" or a company's legal form.
std::string institution_key(std::string_view name);

// The first letters of a key's main words: "fbi". Empty for a key of one word.
std::string initials_of(std::string_view key);

// Whether a name is written as initials are: "FBI", "U.S.".
bool is_acronym(std::string_view name);

}  // namespace connote
