#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "people/name_uses.h"

namespace connote {

// What was decided of one use of a name.
struct Verdict {
  std::uint32_t person = 0;
  // A use of the usual name of the likeliest person whom it was weighed against, if there was any.
  std::optional<std::uint32_t> compared;
  float certainty = 0;  // That it is that person and not the next likeliest, or someone new. Above ½ it is.
  bool alone = false;   // It was decided apart from the other uses of its name.
};

struct Resolution {
  std::vector<Verdict> verdicts;  // One for each use.
  // For each person, whether theirs is only a short name that could be many people's.
  std::vector<bool> is_vague;
};

// One decision, as training sees it.
struct NameQuestion {
  struct Option {
    std::span<const std::uint32_t> uses;  // Those that the candidate has so far.
    std::span<const float> evidence;
  };
  std::span<const std::uint32_t> uses;
  std::vector<Option> options;
  bool may_be_new = true;
};
using NameObserver = std::function<void(const NameQuestion&)>;

// Decides which names are one person's, in a document, a book or a corpus. Each form of a name, the fullest
// first, goes to the candidate that a learned score favours, or starts a new person.
Resolution resolve_names(const NameUses& all, const NameObserver& observer = {});

}  // namespace connote
