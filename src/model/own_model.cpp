#include "model/own_model.h"

#include <fmt/format.h>
#include <xxhash.h>

#include <array>
#include <fstream>
#include <memory>

#include "connote/error.h"

namespace connote {
namespace {

// As `xxhsum -H3 models/*` prints them.
constexpr std::array<std::pair<std::string_view, XXH64_hash_t>, 12> kFiles = {{
    {"affect.json", 0xe3a5d9cae2c31681},
    {"config.json", 0xa10f6fac97c7bb7e},
    {"frames.json", 0x40e832ba793935d5},
    {"heads.json", 0x6dd932942b376f3f},
    {"mentions.safetensors", 0x81d1aed52e4f8681},
    {"model.safetensors", 0x98a462fad00d68ec},
    {"portrayal.safetensors", 0xbe7203d92531735b},
    {"quick.safetensors", 0x9e7cd30c5cc593df},
    {"ratings.txt", 0x9b9356f3f24aeab7},
    {"tagger.safetensors", 0xefa4fcce6b6fd8b7},
    {"verbs.txt", 0x3e420e87bb8ab690},
    {"vocab.txt", 0xa857f65d9522027c},
}};

XXH64_hash_t checksum(const std::filesystem::path& file) {
  const std::unique_ptr<XXH3_state_t, XXH_errorcode (*)(XXH3_state_t*)> state(XXH3_createState(),
                                                                              XXH3_freeState);
  XXH3_64bits_reset(state.get());
  std::ifstream content(file, std::ios::binary);
  std::string block(std::size_t{64} << 10, '\0');
  while (content.read(block.data(), std::ssize(block)).gcount() > 0)
    XXH3_64bits_update(state.get(), block.data(), content.gcount());
  return XXH3_64bits_digest(state.get());
}

}  // namespace

void verify_own_model(const std::filesystem::path& folder) {
  for (const auto& [name, expected] : kFiles) {
    if (checksum(folder / name) == expected) continue;
    throw InputError(
        fmt::format("{} is missing or damaged. Install connote again or, if you changed it on purpose, name "
                    "its folder with ⟨model⟩.",
                    (folder / name).string()));
  }
}

}  // namespace connote
