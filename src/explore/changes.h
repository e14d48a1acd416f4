#pragma once

#include <functional>

#include "explore/live_study.h"

namespace connote {

// The corrections that are made from the page. Each edits one row of one of the study's tables, as it is on
// disk at that moment, and so does undoing it. One caller at a time.
class Changes {
 public:
  explicit Changes(LiveStudy& study) : study_(study) {}

  // Takes a `description` and a `file`, with a row to `add` or to `remove`. Or it takes a `person`, with the
  // `column` and `value` to state of them in people.csv. Gives the change's `id`, and `notes` for the user.
  // Throws InputError, and changes nothing, if the study would not open with it.
  Json make(const Json& request);
  // Throws InputError if its row has been edited since.
  void undo(std::size_t id);

  // Those that stand, the latest first, and the last rows of each table.
  Json json() const;

 private:
  struct Made {
    std::string description;
    std::function<void()> undo;  // Unset once it is undone.
  };

  LiveStudy& study_;
  std::vector<Made> made_;
};

}  // namespace connote
