#pragma once

#include <cstdio>
#include <filesystem>
#include <map>
#include <memory>
#include <string>

#include "study/manifest.h"
#include "study/shard.h"

namespace connote {

// The tables of corrections that the user edits, in the study's folder.
inline constexpr std::string_view kAliasesFile = "aliases.csv";
inline constexpr std::string_view kPeopleFile = "people.csv";

// The one run that may add shards to a study. It makes the study, or resumes it.
class StudyWriter {
 public:
  // Throws InputError if the folder holds anything but a study with these settings, or another run has it.
  StudyWriter(std::filesystem::path study, Manifest manifest);

  // Whether an earlier run committed the shard. Throws InputError if that run had other input in its place.
  bool has(const Shard& shard) const;

  // Records that the input ends after this many shards.
  void finish(std::size_t shards, const std::string& input_hash);

  // Undoes a run that found nothing to analyse.
  void discard();

 private:
  void lock();
  // Removes the files of any shard but those that earlier runs committed.
  void remove_uncommitted() const;
  [[noreturn]] void refuse(std::string_view reason) const;

  std::filesystem::path study_;
  bool made_folder_ = false;
  Manifest manifest_;
  std::map<std::size_t, std::string> digests_;
  std::shared_ptr<std::FILE> lock_;
};

}  // namespace connote
