#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "annotate/references.h"
#include "text/document.h"

namespace connote {

inline constexpr std::size_t kTypeEvidence = 20;
using TypeEvidence = std::array<float, kTypeEvidence>;

// The mentions of one name that has no title, with what each shows of whether it is a person's.
struct NameProfile {
  std::string key;
  std::vector<std::uint32_t> references;
  std::vector<TypeEvidence> evidence;
};

std::vector<NameProfile> profile_names(const Parse& parse, std::span<const Reference> references);

// The type of each reference. The model types each mention from its sentence, and so takes a house for a man
// here and there. All the mentions of a name decide together, by a score that training/names.py learns.
std::vector<EntityType> settle_types(const Document& document, const Parse& parse,
                                     std::span<const Reference> references);

}  // namespace connote
