#pragma once

#include <string_view>

namespace connote {

std::string_view version();

}  // namespace connote
