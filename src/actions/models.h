#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "actions/counts.h"
#include "glmm/fit/poisson_model.h"

namespace connote {

// What Martinez et al. control for.
struct FilmControls {
  std::vector<std::string> genres;
  std::optional<int> year;  // Unset unless the study has a term for it.
  bool included = true;     // If not, the counts must have no events in it.
};

// Each adds to the one before. All have random intercepts for the controls.
enum class ActionModel { null, no_interaction, fixed_verbs, interaction };
inline constexpr std::array<std::string_view, 4> kActionModelNames = {"null", "no_interaction", "fixed_verbs",
                                                                      "interaction"};

// How far a verb's log ratio between a group and the reference departs from that of all verbs.
struct VerbInteraction {
  std::uint32_t verb = 0;
  std::uint32_t group = 0;
  std::uint32_t reference = 0;
  double count = 0;
  double reference_count = 0;
  Coefficient coefficient;
};

// One of the paper's studies: Poisson models of the count of each verb by each group in each work.
class ActionStudy {
 public:
  // `films` has an entry for each work. Groups without events of these verbs are left out, and the first of
  // the others is the reference.
  ActionStudy(const ActionCounts& counts, std::span<const std::uint32_t> verbs,
              std::span<const FilmControls> films);

  bool can_be_fitted() const { return verbs_.size() > 1 && groups_.size() > 1; }
  PoissonFit fit(ActionModel model) const;
  std::vector<VerbInteraction> interactions(const PoissonFit& fixed_verbs,
                                            const PoissonFit& interaction) const;

 private:
  int row(int verb, int group) const { return verb * static_cast<int>(groups_.size()) + group; }
  void add_films(std::span<const FilmControls> films, std::span<const double> counts);

  std::vector<std::uint32_t> verbs_;
  std::vector<std::uint32_t> groups_;
  PoissonModel controls_only_;
};

}  // namespace connote
