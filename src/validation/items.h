#pragma once

#include <array>
#include <functional>
#include <span>
#include <string>

#include "connote/validate.h"
#include "corpus/corpus.h"
#include "corpus/saying.h"

namespace connote {

// An event of a named person, as a coder is asked about it.
struct ValidationItem {
  // What joins a coded row to its event. It follows from the place in the text, and tells nothing of the
  // answer.
  std::uint64_t key = 0;
  DocumentId document{};
  CodePointSpan verb;
  CodePointSpan mention;
  Role role{};
  Gender gender{};
  IdentityId person{};
  std::uint32_t head_start = 0;
  Saying saying;
  std::optional<Polarity> power;
  std::optional<Polarity> agency;

  std::size_t stratum() const { return index_of(role) * kGenderNames.size() + index_of(gender); }
};

inline constexpr std::size_t kStrata = 2 * kGenderNames.size();

// The key as a sheet shows it. It starts with a letter, so that no spreadsheet takes it for a number.
std::string item_name(std::uint64_t key);

// Visits the events that a sample is drawn from, and returns the notes of the selection.
std::vector<std::string> for_each_item(const Corpus& corpus, const Filters& filters,
                                       const std::function<void(const ValidationItem&)>& visit);

Table sample_sheet(const Corpus& corpus, const ValidateOptions& options);
Table coding_report(const Corpus& corpus, std::span<const std::filesystem::path> sheets,
                    const Filters& filters);

}  // namespace connote
