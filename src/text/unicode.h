#pragma once

#include <string>
#include <string_view>

namespace connote {

// The form in which words are compared: lower case, with typographic apostrophes made straight.
std::string fold(std::string_view word);

constexpr bool is_ascii_alphanumeric(int character) {
  return static_cast<unsigned>((character | ' ') - 'a') < 26 || static_cast<unsigned>(character - '0') < 10;
}

// With each letter and its accents as one character, where Unicode has one (NFC).
std::string composed(std::string word);

// "núñez" as "nunez".
std::string without_accents(std::string word);

// The values are those of the model's letter-case feature.
enum class LetterCase { none, lower, capitalised, upper };

// `upper` needs two letters, so "I" and "A" are capitalised. A word without letters has none.
LetterCase letter_case(std::string_view word);

}  // namespace connote
