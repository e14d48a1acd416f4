#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "annotate/found_mentions.h"
#include "text/document.h"

namespace connote {

inline constexpr std::size_t kTypeEvidence = 20;
using TypeEvidence = std::array<float, kTypeEvidence>;

// The mentions of one name that has no title, with what each shows of whether it is a person's.
struct NameProfile {
  std::string key;
  std::vector<std::uint32_t> mentions;
  std::vector<TypeEvidence> evidence;
};

std::vector<NameProfile> profile_names(const Parse& parse, std::span<const FoundMention> mentions);

// The type of each mention. The model types each mention from its sentence, and so takes a house for a man
// here and there. All the mentions of a name decide together, by a score that training/names.py learns.
std::vector<EntityType> settle_types(const Document& document, const Parse& parse,
                                     std::span<const FoundMention> mentions);

}  // namespace connote
