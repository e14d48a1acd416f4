#pragma once

#include <map>
#include <mutex>

#include "report/answer.h"
#include "report/scope.h"

namespace connote {

// The tables that the views show, each as its command gives it, or the first rows of that. answers.cpp lists
// them. A question is asked when its table is first wanted, by any thread.
class ReportAnswers {
 public:
  using Tables = std::map<std::string_view, Answer>;

  explicit ReportAnswers(ReportScope scope);

  const ReportScope& scope() const { return scope_; }

  // One that the text gives no ground for has no rows. Throws InputError for an unknown name.
  const Answer& operator[](std::string_view name) const;

  // Asks every question of a report, several at a time, and gives the tables by name.
  Json all() const;

 private:
  struct Asked {
    std::mutex mutex;
    std::optional<Tables> tables;
  };

  const Tables& answer(std::size_t question) const;

  ReportScope scope_;
  mutable std::vector<Asked> asked_;
};

// Whether a name is so long that it is rather a piece of the text, which --no-text leaves out.
bool quotes_the_text(std::string_view name);

// The column that splits the rows of `levels` or `periods`.
std::string level_column(const Answer& split);

}  // namespace connote
