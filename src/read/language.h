#pragma once

#include <string_view>

namespace connote {

// Whether valid UTF-8 text is plainly in another language than English. Short texts, lists of names and
// tables of figures show no language, and are not. Neither is English that quotes another language.
bool is_non_english(std::string_view text);

}  // namespace connote
