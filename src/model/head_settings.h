#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "connote/error.h"

namespace connote {

// How a folded word becomes its lemma.
struct LemmaRule {
  std::size_t drop = 0;  // Characters at the end.
  std::string add;
};

// A model folder's heads.json.
struct HeadSettings {
  std::size_t window = 0;         // In pieces, [CLS] and [SEP] included.
  std::size_t meaning_layer = 0;  // Meaning is read after this many layers as well as from the last.
  std::vector<LemmaRule> lemma_rules;
  int format_version = 0;  // From 2 on, the folder must have a network for portrayal.
};

// What may be added to a folder without changing its encoder's space of vectors.
inline constexpr std::string_view kPortrayalFile = "portrayal.safetensors";
inline constexpr std::string_view kQuickLayersFile = "quick.safetensors";
// The heads of valence, arousal and dominance, which only questions use.
inline constexpr std::string_view kNormsFile = "affect.json";

InputError incomplete_model(const std::filesystem::path& file);

// Throws InputError if the file is missing, damaged or of a later format.
HeadSettings read_head_settings(const std::filesystem::path& model_folder);

}  // namespace connote
