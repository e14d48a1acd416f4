#pragma once

#include <filesystem>

#include "explore/server.h"

namespace connote {

// The explorer's page, and the answers to what web/explore/requests.js asks. Throws InputError as Study does.
Site site_of(const std::filesystem::path& study);

}  // namespace connote
