#pragma once

#include <boost/unordered/unordered_flat_map.hpp>
#include <cstdint>
#include <deque>
#include <string>
#include <string_view>
#include <vector>

#include "corpus/saying.h"

namespace connote {

// A text that the sample holds once.
enum class Label : std::uint32_t {};

// Which part of a score a number is of: all of it, or that with one value of something.
enum class Facet : std::uint8_t {
  all,
  level,
  period,
  section,
  agent,
  patient,
  descriptor,
  toward,
  beside,
  name
};
inline constexpr std::array<std::string_view, 10> kFacetNames = {
    "all", "level", "period", "section", "agent", "patient", "descriptor", "toward", "beside", "name"};

// One number of the report. The page asks for its sentences as "WHO|DIMENSION|FACET|VALUE".
struct NumberKey {
  Label who{};  // An entity_id or a gender.
  Label dimension{};
  Facet facet = Facet::all;
  Label value{};

  auto operator<=>(const NumberKey&) const = default;
};

// An observation, as the page marks it in its sentence.
struct Highlight {
  DocumentId document{};
  IdentityId person{};
  CodePointSpan mention;  // Or a quote. Empty for a descriptor.
  CodePointSpan word;     // The verb or descriptor. Empty for a mention.
  CodePointSpan other;    // The mention of whoever is acted on, for a link between two people.
  Label dimension{};
  Label lemma{};
  float score = 0;
  Saying saying;

  std::uint32_t start() const { return word.begin == word.end ? mention.begin : word.begin; }
  // Its place in a draw that is random, but always the same. The scores of one event share it.
  std::uint64_t lot() const;
};

// For each number, a simple random sample of what lies behind it. Numbers draw the same lots, so they share
// sentences where they can.
class SentenceSample {
 public:
  struct Drawn {
    std::size_t total = 0;
    std::size_t reported = 0;  // Those of the total that rest on someone's word.
    std::vector<Highlight> highlights;
    std::uint64_t highest_lot = UINT64_MAX;  // No highlight above it can be among the first.
  };
  struct Hash {
    std::size_t operator()(const NumberKey& key) const;
  };
  using Numbers = boost::unordered_flat_map<NumberKey, Drawn, Hash>;

  // Keeps at most that many highlights for each number.
  explicit SentenceSample(std::size_t most) : most_(most) {}
  // The labels point into the texts, which a copy would not hold.
  SentenceSample(SentenceSample&&) noexcept = default;
  SentenceSample& operator=(SentenceSample&&) noexcept = default;

  Label label(std::string_view text);
  const std::string& text(Label label) const { return texts_[index_of(label)]; }

  // From now on, passes over all other numbers.
  void keep_only(const NumberKey& key) { only_ = key; }
  void add(const NumberKey& key, const Highlight& highlight);
  // Puts each number's highlights in the order of their lots, so that any first few are a random sample too.
  void finish();

  Numbers& numbers() { return numbers_; }
  const Numbers& numbers() const { return numbers_; }

 private:
  void trim(Drawn& drawn) const;

  std::size_t most_;
  std::optional<NumberKey> only_;
  std::deque<std::string> texts_ = {""};
  boost::unordered_flat_map<std::string_view, Label> labels_ = {{"", Label{}}};
  Numbers numbers_;
};

}  // namespace connote
