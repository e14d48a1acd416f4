#pragma once

#include <boost/unordered/unordered_flat_map.hpp>
#include <cstdint>
#include <span>
#include <vector>

#include "people/name_uses.h"

namespace connote {

// Tells how well the other names in a document fit those among which someone is usually found.
class Surroundings {
 public:
  // For each topic, the log of how many times commoner it is around someone than in the corpus.
  using Profile = boost::unordered_flat_map<std::uint32_t, float>;
  struct Fit {
    float mean = 0;
    float best = 0;
  };

  explicit Surroundings(const NameUses& all);

  Profile profile_of(std::span<const std::uint32_t> uses) const;
  Fit fit(std::uint32_t place, const Profile& profile) const;

 private:
  const NameUses& all_;
  std::vector<float> documents_;  // Of each topic.
};

// At most `most` of some uses, evenly spaced.
std::vector<std::uint32_t> sample_of(std::span<const std::uint32_t> uses, std::size_t most);

}  // namespace connote
