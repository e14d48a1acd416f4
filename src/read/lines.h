#pragma once

#include <algorithm>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "text/offsets.h"

namespace connote {

// Without the white space at either end, no-break spaces included.
std::string_view trim(std::string_view text);

// Trimmed, with each run of white space made one space.
std::string squeeze(std::string_view text);

// The lines of a text without their ends, which may be LF, CR LF or CR.
std::vector<std::string_view> split_lines(std::string_view text);

// Where `part`, a view into `text`, lies in it.
ByteSpan span_of(std::string_view part, std::string_view text);

inline bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::ranges::find(words, word) != words.end();
}

}  // namespace connote
