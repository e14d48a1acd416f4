#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "connote/method.h"
#include "connote/question.h"
#include "connote/study.h"
#include "connote/table.h"

namespace connote {

enum class ActionsTable {
  verbs,     // Which verbs go with which group.
  presence,  // Each group's share of the cast, the lines and the events.
  conduct,   // How often each group's appearances are as agent.
  counts,    // A row for each work, verb and group, to refit elsewhere.
  models,    // The paper's mixed models and their likelihood-ratio tests.
};

// `pair` is the agent's group with the patient's, and `same` only those pairs that are of one group.
enum class ActionRole { agent, patient, pair, same };
inline constexpr std::array<std::string_view, 4> kActionRoleNames = {"agent", "patient", "pair", "same"};

struct ActionsOptions {
  ActionsTable table = ActionsTable::verbs;
  Method method = Method::standard;
  Filters filters;
  // A column of people: gender, or one of people.csv.
  std::string by = "gender";
  // The values of `by` to compare. Empty means female and male, or for another column all its values.
  std::vector<std::string> groups;
  // Unset means all roles, but only agents for `counts`, and no pairs among more than three groups.
  std::optional<ActionRole> role;
  // Groups are compared within works that agree in these columns, or in all works for "none". Empty means
  // within each work, which also controls for its genres and year.
  std::vector<std::string> controls;
  // Verbs with fewer events in a role are left out. Unset means 1, or 10 in the paper's method.
  std::optional<std::uint64_t> min_count;
  // Show only these verbs, or only so many rows. Both apply after the correction for multiple tests.
  std::vector<std::string> verbs;
  std::optional<std::uint64_t> top;
  // A seed for dealing the groups out again among each work's people, to see what chance alone gives.
  std::optional<std::uint64_t> shuffle;
  // Where people recur across documents, unset or `people` keeps any one of them from deciding a rate.
  std::optional<Weight> weight;
};

// Who does what, and to whom, by group, after Martinez et al. (2022).
Table actions(const Study& study, const ActionsOptions& options = {});

}  // namespace connote
