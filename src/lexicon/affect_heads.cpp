#include "lexicon/affect_heads.h"

#include <algorithm>

namespace connote {

AffectHeads::AffectHeads(const std::filesystem::path& model_folder) {
  const std::vector<std::string> names(kAffectNames.begin(), kAffectNames.end());
  const HeadFile file = HeadFile::read(model_folder / kFileName, names);
  std::ranges::transform(names, heads_.begin(), [&](const std::string& name) { return file.heads.at(name); });
}

Affect AffectHeads::score(std::span<const float> meaning) const {
  Affect affect;
  std::ranges::transform(heads_, affect.begin(), [&](const LinearHead& head) { return head(meaning); });
  return affect;
}

std::string AffectHeads::json() const {
  HeadFile file;
  for (std::size_t at = 0; at < heads_.size(); ++at) file.heads.emplace(kAffectNames[at], heads_[at]);
  return file.json();
}

}  // namespace connote
