#include "model/head_settings.h"

#include <fmt/format.h>

#include <fstream>
#include <nlohmann/json.hpp>

namespace connote {

InputError incomplete_model(const std::filesystem::path& file) {
  return InputError(
      fmt::format("{} is missing or damaged. Give ⟨model⟩ a whole connote model folder.", file.string()));
}

HeadSettings read_head_settings(const std::filesystem::path& model_folder) {
  constexpr int kFormatVersion = 2;
  const std::string path = (model_folder / "heads.json").string();
  try {
    const auto json = nlohmann::json::parse(std::ifstream(path));
    const int version = json.at("format_version");
    if (version > kFormatVersion) {
      throw InputError(
          fmt::format("{} has model format {}, and this connote reads up to {}. Upgrade connote.", path,
                      version, kFormatVersion));
    }
    HeadSettings settings{json.at("window"), json.at("meaning_layer"), {}, version};
    for (const auto& rule : json.at("lemma_rules")) settings.lemma_rules.push_back({rule.at(0), rule.at(1)});
    return settings;
  } catch (const nlohmann::json::exception&) {
    throw incomplete_model(path);
  }
}

}  // namespace connote
