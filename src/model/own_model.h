#pragma once

#include <filesystem>

namespace connote {

// Throws InputError unless the folder holds the model that comes with connote, byte for byte. A changed
// weight or a shortened word list loads like any other, and would change scores unseen.
void verify_own_model(const std::filesystem::path& folder);

}  // namespace connote
