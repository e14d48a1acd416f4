#pragma once

#include <array>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "connote/analyze.h"
#include "connote/input.h"
#include "connote/question.h"
#include "connote/study.h"

namespace connote {

// Which words are a person's: those of the sentences that mention them, less their own names and pronouns;
// those that describe them; the verbs that they do, or undergo; or what they are quoted as saying.
enum class Around { sentences, descriptors, agent_verbs, patient_verbs, speech };
inline constexpr std::array<std::string_view, 5> kAroundNames = {"sentences", "descriptors", "agent-verbs",
                                                                 "patient-verbs", "speech"};

// The text that a command about words reads: files, or a study.
struct Texts {
  // Files, folders, "-" for standard input, or the folder of one study.
  std::vector<std::string> inputs;
  // A study that is already open, in place of `inputs`.
  std::optional<Study> study;
  // For files.
  ReadOptions read;
  // Files take conditions on their metadata. `mentioning`, and conditions on people, need a study.
  Filters filters;
  // Narrows a study to the words around these people or groups.
  Subjects about;
  // Unset means `sentences` where people are asked about, and else all of the text.
  std::optional<Around> around;
  // Called now and then, from any thread, one call at a time. To cancel, throw from it.
  std::function<void(const Progress&)> on_progress;
};

}  // namespace connote
