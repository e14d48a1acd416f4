#pragma once

#include <span>
#include <string>
#include <string_view>

namespace connote {

// "1 document", "1,200 documents". The plural adds an s unless it is given.
std::string counted(std::size_t count, std::string_view singular, std::string_view plural = "");

// "a, b, c", cut short with "and 7 more" where there are many.
std::string listed(std::span<const std::string> items, std::size_t most = 12);

}  // namespace connote
