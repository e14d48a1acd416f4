#include "people/surroundings.h"

#include <algorithm>
#include <cmath>

namespace connote {

std::vector<std::uint32_t> sample_of(std::span<const std::uint32_t> uses, std::size_t most) {
  std::vector<std::uint32_t> sample(std::min(most, uses.size()));
  for (std::size_t at = 0; at < sample.size(); ++at) sample[at] = uses[at * uses.size() / sample.size()];
  return sample;
}

Surroundings::Surroundings(const NameUses& all) : all_(all) {
  for (const std::vector<std::uint32_t>& topics : all.topics) {
    for (const std::uint32_t topic : topics) {
      if (topic >= documents_.size()) documents_.resize(topic + 1);
      documents_[topic] += 1;
    }
  }
}

Surroundings::Profile Surroundings::profile_of(std::span<const std::uint32_t> uses) const {
  constexpr std::size_t kDocuments = 24;
  // A rarer topic says no more, so that a large corpus reads as the small ones of training do.
  constexpr float kRarest = 500;
  const std::vector<std::uint32_t> sample = sample_of(uses, kDocuments);
  Profile profile;
  for (const std::uint32_t use : sample) {
    for (const std::uint32_t topic : all_.topics[all_.uses[use].place]) {
      if (documents_[topic] > 1) profile[topic] += 1;
    }
  }
  for (auto& [topic, count] : profile) {
    const float rarity = std::min(static_cast<float>(all_.topics.size()) / documents_[topic], kRarest);
    count = std::log1p(rarity * count / static_cast<float>(sample.size()));
  }
  return profile;
}

Surroundings::Fit Surroundings::fit(std::uint32_t place, const Profile& profile) const {
  Fit fit;
  double sum = 0;  // Wide enough that the order of the topics leaves no trace.
  for (const std::uint32_t topic : all_.topics[place]) {
    const auto found = profile.find(topic);
    if (found == profile.end()) continue;
    sum += found->second;
    fit.best = std::max(fit.best, found->second);
  }
  fit.mean = static_cast<float>(sum / static_cast<double>(all_.topics[place].size()));
  return fit;
}

}  // namespace connote
