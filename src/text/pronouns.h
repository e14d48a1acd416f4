#pragma once

#include <cstdint>
#include <string_view>

namespace connote {

enum class Pronoun : std::uint8_t { none, i, we, you, he, she, it, they };

Pronoun pronoun_of(std::string_view folded);

inline bool is_he_or_she(Pronoun pronoun) { return pronoun == Pronoun::he || pronoun == Pronoun::she; }

}  // namespace connote
