#include "study/manifest.h"

#include <fmt/format.h>

#include <cerrno>
#include <fstream>
#include <nlohmann/json.hpp>

#include "connote/error.h"
#include "table/whole_file.h"
#include "text/digest.h"

namespace connote {

NLOHMANN_JSON_SERIALIZE_ENUM(Method, {{Method::standard, kMethodNames[0]}, {Method::paper, kMethodNames[1]}})
NLOHMANN_JSON_SERIALIZE_ENUM(CastScope, {{CastScope::automatic, kCastScopeNames[0]},
                                         {CastScope::corpus, kCastScopeNames[1]},
                                         {CastScope::work, kCastScopeNames[2]}})
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(StudySettings, method, cast, roles, keep_duplicates, keep_non_english,
                                   model_hash, encoder_hash, keep_boilerplate, boilerplate_patterns)

namespace {

using Json = nlohmann::json;

constexpr std::string_view kFileName = "manifest.json";
constexpr std::string_view kFormatName = "connote study";

Manifest from_fields(const Json& fields, const std::filesystem::path& study) {
  Manifest manifest = {.connote_version = fields.at("connote_version"),
                       .format = fields.at("format_version")};
  if (manifest.format < kFirstStudyFormat || manifest.format > kStudyFormat) {
    throw InputError(fmt::format(
        "{} is a study of format {}, from connote {}, and this connote reads formats up to {}. Update "
        "connote to open it.",
        study.string(), manifest.format, manifest.connote_version, kStudyFormat));
  }
  Json options = fields.at("options");
  if (manifest.format == kFirstStudyFormat)
    options.update({{"keep_boilerplate", true}, {"boilerplate_patterns", Json::array()}});
  manifest.settings = options;
  if (fields.contains("shards")) {
    manifest.shards = fields.at("shards").get<std::size_t>();
    manifest.input_hash = fields.at("input_hash");
  }
  return manifest;
}

}  // namespace

std::optional<Manifest> parse_manifest(std::string_view text, const std::filesystem::path& study) {
  try {
    const Json fields = Json::parse(text);
    if (!fields.contains("format") || fields["format"] != kFormatName) return std::nullopt;
    return from_fields(fields, study);
  } catch (const Json::exception& error) {
    throw InputError(
        fmt::format("{} is damaged or is not a study's ({}). Restore it, or analyze into a new folder.",
                    (study / kFileName).string(), error.what()));
  }
}

std::string manifest_text(const Manifest& manifest) {
  Json fields = {{"format", kFormatName},
                 {"format_version", manifest.format},
                 {"connote_version", manifest.connote_version},
                 {"options", manifest.settings}};
  if (manifest.shards) fields.update({{"shards", *manifest.shards}, {"input_hash", manifest.input_hash}});
  return fields.dump(2) + '\n';
}

std::optional<Manifest> read_manifest(const std::filesystem::path& study) {
  const std::filesystem::path file = study / kFileName;
  if (!std::filesystem::is_regular_file(file)) return std::nullopt;
  std::ifstream content(file);
  if (!content)
    throw InputError(
        fmt::format("Cannot read {}: {}.", file.string(), std::generic_category().message(errno)));
  return parse_manifest(std::string(std::istreambuf_iterator<char>(content), {}), study);
}

void write_manifest(const std::filesystem::path& study, const Manifest& manifest) {
  WholeFile file(study / kFileName);
  file.write(manifest_text(manifest));
  file.commit();
}

bool create_manifest(const std::filesystem::path& study, const Manifest& manifest) {
  return create_file(study / kFileName, manifest_text(manifest));
}

std::string input_hash(std::span<const std::string> digests) {
  Digest hash;
  for (const std::string& digest : digests) hash.add(digest);
  return hash.hex();
}

std::string difference(const StudySettings& there, const StudySettings& here) {
  const Json before = there;
  const Json now = here;
  for (const auto& [name, value] : before.items()) {
    if (value != now[name])
      return fmt::format("{} is {} there and {} here", name, value.dump(), now[name].dump());
  }
  return "";
}

}  // namespace connote
