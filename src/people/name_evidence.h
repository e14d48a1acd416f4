#pragma once

#include <boost/container/static_vector.hpp>
#include <map>
#include <optional>
#include <span>
#include <vector>

#include "people/name_forms.h"
#include "people/name_index.h"
#include "people/surroundings.h"

namespace connote {

inline constexpr std::size_t kNameEvidence = 90;
using NameEvidence = boost::container::static_vector<float, kNameEvidence>;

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

 private:
  using Uses = std::span<const std::uint32_t>;

  void add_titles(NameEvidence& evidence, const Bearer& person) const;
  void add_gender(NameEvidence& evidence, const Usage& usage, const Bearer& person) const;
  void add_habits(NameEvidence& evidence, const Usage& usage, const Bearer& person) const;
  void add_rivalry(NameEvidence& evidence, Uses uses, Candidate own, std::span<const Candidate> all) const;
  void add_meetings(NameEvidence& evidence, Uses uses, const Bearer& person) const;
  void add_links(NameEvidence& evidence, Uses uses, std::uint32_t person);
  void add_surroundings(NameEvidence& evidence, Uses uses, std::uint32_t person);
  float company(std::uint32_t person, std::uint32_t other);

  const Placement& placed_;
  const NameUses& all_;
  const Surroundings& surroundings_;
  const NameForm& form_;
  std::map<std::uint32_t, double> links_;
  double all_links_ = 0;
  std::map<std::uint32_t, Surroundings::Profile> profiles_;
  std::map<std::pair<std::uint32_t, std::uint32_t>, float> company_;
};

// Whether someone has a use in the same place as another use.
bool is_in_place(const NameUses& all, const Bearer& person, std::uint32_t use);

}  // namespace connote
