#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include <vector>
#include "connote/method.h"
#include "study/format.h"

namespace connote {

// All that a study's results depend on, beside its input.
struct StudySettings {
  Method method = Method::standard;
  CastScope cast = CastScope::automatic;
  std::string roles;
  bool keep_duplicates = false;
  bool keep_non_english = false;
  std::string model_hash;
  std::string encoder_hash;
  bool keep_boilerplate = true;  // As a study of the first format does.
  std::vector<std::string> boilerplate_patterns;
};

struct Manifest {
  std::string connote_version;
  StudySettings settings;
  // Both are set once the input has been read to its end. The study is whole when it has that many shards.
  std::optional<std::size_t> shards;
  std::string input_hash;
  int format = kStudyFormat;
};

// Nothing if the folder holds no study. Throws InputError if its manifest is damaged or of a newer format.
std::optional<Manifest> read_manifest(const std::filesystem::path& study);
void write_manifest(const std::filesystem::path& study, const Manifest& manifest);
// Writes it unless the study has one, and says whether it did.
bool create_manifest(const std::filesystem::path& study, const Manifest& manifest);

// The content of manifest.json. Parsing throws as read_manifest does.
std::string manifest_text(const Manifest& manifest);
std::optional<Manifest> parse_manifest(std::string_view text, const std::filesystem::path& study);

// The first setting that differs, as `method is "paper" there and "default" here`. Empty if none does.
std::string difference(const StudySettings& there, const StudySettings& here);

// Of the digests of all shards, in order.
std::string input_hash(std::span<const std::string> digests);

}  // namespace connote
