#include "model/norm_heads.h"

#include <algorithm>

namespace connote {

NormHeads::NormHeads(const std::filesystem::path& model_folder) {
  const std::vector<std::string> names(kNormNames.begin(), kNormNames.end());
  const HeadFile file = HeadFile::read(model_folder / kNormsFile, names);
  std::ranges::transform(names, heads_.begin(), [&](const std::string& name) { return file.heads.at(name); });
}

Norms NormHeads::score(std::span<const float> meaning) const {
  Norms norms;
  std::ranges::transform(heads_, norms.begin(), [&](const LinearHead& head) { return head(meaning); });
  return norms;
}

std::string NormHeads::json() const {
  HeadFile file;
  for (std::size_t at = 0; at < heads_.size(); ++at) file.heads.emplace(kNormNames[at], heads_[at]);
  return file.json();
}

}  // namespace connote
