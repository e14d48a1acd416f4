#pragma once

#include "glmm/fit/poisson_model.h"
#include "glmm/formula/model_frame.h"

namespace connote {

// A formula applied to a table, with the names and in the order that lme4 gives.
struct Design {
  PoissonModel model;
  std::vector<std::string> fixed_names;
  std::vector<std::string> random_names;
  std::vector<std::string> notes;
};

// Throws InputError for a mistake in either.
Design make_design(const ModelData& data, std::string_view formula);

// The names in a cell such as "Action|Drama", "Action; Drama" or "['Action', 'Drama']".
std::vector<std::string_view> split_members(std::string_view cell);

}  // namespace connote
