#include "model/model_folder.h"

#include <fmt/format.h>

#include <fstream>
#include <set>

#include "connote/error.h"
#include "model/head_settings.h"
#include "model/own_model.h"
#include "text/digest.h"

#define BOOST_DLL_USE_STD_FS
#include <boost/dll/runtime_symbol_info.hpp>

namespace connote {
namespace fs = std::filesystem;
namespace {

std::string hash_of_files(const fs::path& folder, bool (*counts)(const std::string& name)) {
  Digest digest;
  std::string block(std::size_t{1} << 20, '\0');
  for (const fs::path& file : std::set<fs::path>(fs::directory_iterator(folder), {})) {
    const std::string name = file.filename().string();
    if (!fs::is_regular_file(file) || name.starts_with('.') || !counts(name)) continue;
    digest.add(name);
    std::ifstream content(file, std::ios::binary);
    while (content.read(block.data(), std::ssize(block)).gcount() > 0) {
      digest.add(std::string_view(block).substr(0, content.gcount()));
    }
  }
  return digest.hex();
}

// An installed tree has the model in share/connote/models, and a build folder has a link to it there.
fs::path own_model() {
  // The library's place, as the program that loaded it may be Python or a user's own.
  const fs::path library = fs::weakly_canonical(boost::dll::this_line_location());
  for (fs::path above = library.parent_path(); above.has_relative_path(); above = above.parent_path()) {
    fs::path models = above / "share/connote/models";
    if (!fs::is_directory(models)) continue;
    verify_own_model(models);
    return models;
  }
  throw InputError(fmt::format(
      "There is no share/connote/models in a folder above {}. Name a model with ⟨model⟩.", library.string()));
}

}  // namespace

fs::path model_folder(const fs::path& chosen) {
  if (!chosen.empty()) {
    if (fs::is_directory(chosen)) return chosen;
    throw InputError(fmt::format("⟨model {}⟩ is not a folder.", chosen.string()));
  }
  static const fs::path kOwn = own_model();
  return kOwn;
}

std::string model_hash(const fs::path& folder) {
  return hash_of_files(folder,
                       [](const std::string& name) { return !name.ends_with(".md") && name != kNormsFile; });
}

std::string encoder_hash(const fs::path& folder) {
  return hash_of_files(folder, [](const std::string& name) {
    return name.ends_with(".safetensors") && name != kPortrayalFile && name != kQuickLayersFile;
  });
}

}  // namespace connote
