#pragma once

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "connote/error.h"
#include "corpus/written_study.h"

namespace connote {

// Twelve articles, one a month, by two outlets in turn. Ann Lee acts on Bo Day in each, with a power of 0.1
// in January, 0.15 in February and so on. Cy Park is in the first two alone.
inline std::vector<Draft> newsroom() {
  std::vector<Draft> drafts;
  for (int month = 1; month <= 12; ++month) {
    Draft& draft =
        drafts.emplace_back(Draft(fmt::format("a{}", month), {{"date", fmt::format("2020-{:02}-15", month)},
                                                              {"outlet", month % 2 == 1 ? "Post" : "Mail"}}));
    draft.add({"Ann Lee", "fire", "Bo Day", .05F * (month + 1), month % 2 == 1 ? .5F : .25F, -.75F});
    draft.entity("Ann Lee").female_pronouns = 3;
    draft.entity("Bo Day").male_pronouns = 3;
    if (month > 2) continue;
    draft.add({"Cy Park", "win", "", 1});
    draft.entity("Cy Park").female_pronouns = 3;
  }
  return drafts;
}

template <typename Options>
Options about(std::vector<std::string> names, std::vector<std::string> dimensions = {},
              std::vector<std::string> where = {}) {
  Options options;
  options.subjects.names = std::move(names);
  options.scoring.dimensions = std::move(dimensions);
  options.filters.where = std::move(where);
  return options;
}

inline auto refused_with(const std::string& words) {
  return testing::ThrowsMessage<InputError>(testing::HasSubstr(words));
}
inline auto has_note(const std::string& words) {
  return testing::Field(&Table::notes, testing::Contains(testing::HasSubstr(words)));
}

}  // namespace connote
