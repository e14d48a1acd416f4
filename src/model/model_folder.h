#pragma once

#include <filesystem>
#include <string>

namespace connote {

// The folder that the user chose or, if that is empty, the model that comes with connote.
// Throws InputError if there is no such folder, or connote's own model is damaged.
std::filesystem::path model_folder(const std::filesystem::path& chosen);

// Of all that annotations depend on.
std::string model_hash(const std::filesystem::path& folder);
// Of the weights that make the vectors which a study or an affect model stores. The network for portrayal
// only reads those.
std::string encoder_hash(const std::filesystem::path& folder);

}  // namespace connote
