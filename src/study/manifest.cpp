#include "study/manifest.h"

#include <fmt/format.h>

#include <fstream>
#include <nlohmann/json.hpp>

#include "connote/error.h"
#include "table/whole_file.h"

namespace connote {

NLOHMANN_JSON_SERIALIZE_ENUM(Method, {{Method::standard, kMethodNames[0]}, {Method::paper, kMethodNames[1]}})
NLOHMANN_JSON_SERIALIZE_ENUM(CastScope, {{CastScope::automatic, kCastScopeNames[0]},
                                         {CastScope::corpus, kCastScopeNames[1]},
                                         {CastScope::work, kCastScopeNames[2]}})
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(StudySettings, method, cast, roles, keep_duplicates, keep_non_english,
                                   model_hash, encoder_hash)

namespace {

using Json = nlohmann::json;

constexpr std::string_view kFileName = "manifest.json";
constexpr std::string_view kFormatName = "connote study";

Manifest from_fields(const Json& fields, const std::filesystem::path& study) {
  Manifest manifest = {.connote_version = fields.at("connote_version")};
  if (const int format = fields.at("format_version"); format != kStudyFormat) {
    throw InputError(
        fmt::format("{} is a study of format {}, from connote {}, and this connote reads format {}. Update "
                    "connote to open it.",
                    study.string(), format, manifest.connote_version, kStudyFormat));
  }
  manifest.settings = fields.at("options");
  if (fields.contains("shards")) {
    manifest.shards = fields.at("shards").get<std::size_t>();
    manifest.input_hash = fields.at("input_hash");
  }
  return manifest;
}

}  // namespace

std::optional<Manifest> read_manifest(const std::filesystem::path& study) {
  const std::filesystem::path file = study / kFileName;
  if (!std::filesystem::is_regular_file(file)) return std::nullopt;
  try {
    const Json fields = Json::parse(std::ifstream(file));
    if (!fields.contains("format") || fields["format"] != kFormatName) return std::nullopt;
    return from_fields(fields, study);
  } catch (const Json::exception& error) {
    throw InputError(
        fmt::format("{} is damaged or is not a study's ({}). Restore it, or analyze into a new folder.",
                    file.string(), error.what()));
  }
}

void write_manifest(const std::filesystem::path& study, const Manifest& manifest) {
  Json fields = {{"format", kFormatName},
                 {"format_version", kStudyFormat},
                 {"connote_version", manifest.connote_version},
                 {"options", manifest.settings}};
  if (manifest.shards) fields.update({{"shards", *manifest.shards}, {"input_hash", manifest.input_hash}});
  WholeFile file(study / kFileName);
  file.write(fields.dump(2) + '\n');
  file.commit();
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
