#include "model/linear_head.h"

#include <fmt/format.h>

#include <fstream>
#include <nlohmann/json.hpp>

#include "connote/error.h"
#include "model/kernels.h"

namespace connote {
namespace {

// With float for its numbers, each is written with the few digits that restore it.
using Json =
    nlohmann::basic_json<std::map, std::vector, std::string, bool, std::int64_t, std::uint64_t, float>;

constexpr std::string_view kRemedy = "Restore the model folder, or make one with `connote frames train`.";

}  // namespace

float LinearHead::operator()(std::span<const float> meaning) const {
  if (meaning.size() != weights.size()) {
    throw InputError(fmt::format("The heads were fitted to vectors of {} numbers, and these have {}. {}",
                                 weights.size(), meaning.size(), kRemedy));
  }
  return dot(weights, meaning) + bias;
}

HeadFile HeadFile::read(const std::filesystem::path& path, std::span<const std::string> needed) {
  std::ifstream stream(path);
  if (!stream) throw InputError(fmt::format("Cannot open {}. {}", path.string(), kRemedy));
  try {
    const Json json = Json::parse(stream);
    HeadFile file{.phrases = json.at("phrases")};
    for (const std::string& name : needed) {
      const Json& head = json.at("heads").at(name);
      file.heads[name] = {head.at("weights"), head.at("bias")};
    }
    return file;
  } catch (const Json::exception&) {
    throw InputError(fmt::format("{} is damaged. {}", path.string(), kRemedy));
  }
}

std::string HeadFile::json() const {
  Json json = {{"phrases", phrases}};
  for (const auto& [name, head] : heads)
    json["heads"][name] = {{"weights", head.weights}, {"bias", head.bias}};
  return json.dump() + '\n';
}

}  // namespace connote
