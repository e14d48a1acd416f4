#pragma once

#include <string>

namespace connote {

// Starts a browser that outlives this program. False if there is no desktop, or nothing to start.
bool open_in_browser(const std::string& address);

}  // namespace connote
