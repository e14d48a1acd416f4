#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "connote/method.h"
#include "connote/study.h"

namespace connote {

enum class TypeChoice { person, organization, place, all };
enum class RoleChoice { agent, patient, both };
// What counts once in the score of a group: each of its people, or each of their mentions, events or words.
enum class Weight { people, mentions };

// Whom a question is about.
struct Subjects {
  // Names or entity ids or, with `group`, values of that column. Empty means everyone.
  std::vector<std::string> names;
  // Pools people by a column: gender, type, or one of people.csv. Or the path of a table of groups and their
  // words.
  std::string group;
  // Unset means single persons, unless `names`, `group` or a filter says otherwise.
  std::optional<TypeChoice> type;
  // Adds those without a name. Those of one noun, such as "woman", are pooled.
  bool unnamed = false;
};

// What is measured. docs/reference/annotation.md lists the dimensions.
struct Scoring {
  // Empty means sentiment, power, agency and frame_sentiment, or all that `lexicon` rates.
  std::vector<std::string> dimensions;
  // Unset means that of the study.
  std::optional<Method> method;
  // A verb lexicon that scores events in place of the model.
  std::filesystem::path lexicon;
  // The events that count.
  RoleChoice role = RoleChoice::both;
  // The model folder whose heads give valence, arousal and dominance. Empty means connote's own.
  std::filesystem::path model;
  // Unset means `people`, or in the paper's method `mentions`.
  std::optional<Weight> weight;
};

// What the questions about people share. The same question put to evidence() gives the sentences behind a
// number.
struct Question {
  Filters filters;
  Subjects subjects;
  Scoring scoring;
};

}  // namespace connote
