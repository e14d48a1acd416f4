#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace connote {

// 652 bytes that stand for a text's word counts and word sequences. A study stores them, so a change to how
// they are made is a change of the study's format.
std::string duplicate_signature(std::string_view text);

struct SignedDocument {
  std::string_view id;
  std::string_view date;  // ISO, or empty.
  std::string_view signature;
  std::string_view group;  // Copies are sought only within a group, such as an outlet.
};

// For each document, the position of the one that it is a copy of, or nothing if it stays. The earliest copy
// stays, undated ones come last, and ties go by id, so the order of `documents` does not matter.
//
// A copy is within a word-count cosine distance of 0.011 (Field et al., section 4) and shares at least half
// of its three-word sequences. A text of under 50 words is a copy only of one with the very same words.
// Unless their words are the very same, two documents must also pass `name_the_same_people`, if that is set.
std::vector<std::optional<std::size_t>> find_copies(
    std::span<const SignedDocument> documents,
    const std::function<bool(std::size_t, std::size_t)>& name_the_same_people = {});

}  // namespace connote
