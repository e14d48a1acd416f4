#pragma once

#include <algorithm>
#include <array>
#include <boost/container/static_vector.hpp>
#include <cmath>
#include <map>
#include <optional>
#include <span>
#include <vector>

#include "people/name_forms.h"
#include "people/name_index.h"
#include "people/surroundings.h"

namespace connote {

inline constexpr std::size_t kCorpusEvidence = 90;
inline constexpr std::size_t kDocumentEvidence = kCorpusEvidence + 37;
using NameEvidence = boost::container::static_vector<float, kDocumentEvidence>;

void append(NameEvidence& evidence, auto... values) { (evidence.push_back(static_cast<float>(values)), ...); }

// Counts and ratios are bounded, so that a corpus larger than any in training reads as the largest did.
inline float size_of(double count) { return std::log1p(static_cast<float>(std::min(count, 100.0))) / 3; }
inline float ratio_of(float one, float other) {
  return std::clamp(std::log((one + 1) / (other + 1)), -4.5F, 4.5F) / 3;
}

inline constexpr std::uint32_t kUnplaced = UINT32_MAX;

// Who is who so far.
struct Placement {
  const NameUses& all;
  std::vector<Bearer> people;
  std::vector<std::uint32_t> person_of;  // For each use, or kUnplaced.
  NameIndex index;
};

// Gathers what speaks for and against each candidate for one form, or for one use of it. No use may be placed
// while it lives. After a change to the evidence, run training/names.py.
class Weigher {
 public:
  Weigher(const Placement& placed, const Surroundings& surroundings, const NameForm& form);

  // `previous` is whom the form meant where it was last used.
  std::vector<NameEvidence> weigh(std::span<const std::uint32_t> uses, std::span<const Candidate> candidates,
                                  std::uint32_t previous = kUnplaced);
  // The sum of the probabilities of the form's links to each person.
  const std::map<std::uint32_t, double>& links() const { return links_; }
  // How often each person speaks where the form is called, or is called where it speaks.
  std::map<std::uint32_t, double> answers() const;

 private:
  using Uses = std::span<const std::uint32_t>;
  using TieSums = std::array<float, kFootings>;

  void add_titles(NameEvidence& evidence, const Bearer& person) const;
  void add_gender(NameEvidence& evidence, const Usage& usage, const Bearer& person) const;
  void add_habits(NameEvidence& evidence, const Usage& usage, const Bearer& person) const;
  void add_rivalry(NameEvidence& evidence, Uses uses, Candidate own, std::span<const Candidate> all) const;
  void add_meetings(NameEvidence& evidence, Uses uses, const Bearer& person) const;
  void add_links(NameEvidence& evidence, Uses uses, std::uint32_t person);
  void add_surroundings(NameEvidence& evidence, Uses uses, std::uint32_t person);
  void add_family(NameEvidence& evidence, const Bearer& person) const;
  void add_scenes(NameEvidence& evidence, Uses uses, std::uint32_t person) const;
  void add_ties(NameEvidence& evidence, std::uint32_t person) const;
  float company(std::uint32_t person, std::uint32_t other);

  const Placement& placed_;
  const NameUses& all_;
  const Surroundings& surroundings_;
  const NameForm& form_;
  std::map<std::uint32_t, double> links_;
  double all_links_ = 0;
  std::map<std::uint32_t, TieSums> ties_;
  TieSums all_ties_{};
  std::map<std::uint32_t, Surroundings::Profile> profiles_;
  std::map<std::pair<std::uint32_t, std::uint32_t>, float> company_;
};

// Whether someone has a use in the same place as another use.
bool is_in_place(const NameUses& all, const Bearer& person, std::uint32_t use);

}  // namespace connote
