#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

namespace connote {

class Corpus;

// A finished study, open for questions. It knows its tables of corrections as they were when it was opened.
class Study {
 public:
  // Throws InputError if the folder is no study, or is unfinished or damaged.
  explicit Study(const std::filesystem::path& folder);

  // For the library's own use.
  const Corpus& corpus() const { return *corpus_; }

 private:
  std::shared_ptr<const Corpus> corpus_;
};

// What part of a study a question is about.
struct Filters {
  // Conditions such as "outlet=Vox", "date>=2018-01-13" or "gender=female", with = != < <= > >= or ~
  // (contains). All must hold, but of several `=` on one column any one may.
  std::vector<std::string> where;
  // Only documents that mention someone by each of these names.
  std::vector<std::string> mentioning;
};

}  // namespace connote
