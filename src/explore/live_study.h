#pragma once

#include <filesystem>
#include <list>
#include <memory>
#include <mutex>

#include "explore/person_search.h"
#include "report/answers.h"

namespace connote {

// A study as its tables stood at one time, with the answers that have been asked of it.
class Snapshot {
 public:
  explicit Snapshot(const std::filesystem::path& folder) : study_(folder) {}

  const Corpus& corpus() const { return study_.corpus(); }

  // For a request's `where`, `mentioning`, `work`, `top` and `person`, any of which it may lack.
  std::shared_ptr<const ReportAnswers> answers(const Json& request) const;
  const PersonSearch& search() const;
  // What `make` gave for that key before, if that is still held.
  std::string kept(const std::string& key, const std::function<std::string()>& make) const;

 private:
  Study study_;
  mutable std::once_flag indexed_;
  mutable std::optional<PersonSearch> search_;
  mutable std::mutex mutex_;  // For the members below.
  mutable std::map<std::string, std::string> kept_;
  mutable std::size_t kept_bytes_ = 0;
  mutable std::list<std::pair<Json, std::shared_ptr<const ReportAnswers>>> recent_;  // The latest first.
};

// A study that follows its files, whoever changes them.
class LiveStudy {
 public:
  // Throws as Study does.
  explicit LiveStudy(const std::filesystem::path& folder);

  const std::filesystem::path& folder() const { return folder_; }
  // Throws InputError while one of the user's tables cannot be read.
  std::shared_ptr<const Snapshot> now();

 private:
  std::filesystem::path folder_;
  std::mutex mutex_;
  std::shared_ptr<const Snapshot> snapshot_;
};

}  // namespace connote
