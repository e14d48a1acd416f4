#pragma once

#include <array>
#include <cstdio>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <span>
#include <string>

#include "study/manifest.h"
#include "study/shard.h"

namespace connote {

// The tables of corrections that the user edits, in the study's folder.
inline constexpr std::string_view kAliasesFile = "aliases.csv";
inline constexpr std::string_view kPeopleFile = "people.csv";
inline constexpr std::string_view kCorrectionsFile = "corrections.csv";
inline constexpr std::array kUserFiles = {kAliasesFile, kPeopleFile, kCorrectionsFile};

// Starts the name of whatever runs keep in a study's folder only until it is whole.
inline constexpr std::string_view kWorkPrefix = ".connote-work-";

enum class Sharing { alone, with_other_parts };

// A run that makes a study or resumes it. Locks only turn a second run away early, as some file systems have
// none. What keeps a study right is that the first manifest to name an input stands, that runs on one input
// write the same files, and that nothing of that input is removed before the study is whole.
class StudyWriter {
 public:
  // Throws InputError if the folder holds anything but a study with these settings, or another run has it.
  StudyWriter(std::filesystem::path study, Manifest manifest, Sharing sharing = Sharing::alone);

  // It names the input if this run or an earlier one has recorded that.
  const Manifest& manifest() const { return manifest_; }

  // Whether an earlier run committed the shard. Throws InputError if that run had other input in its place.
  bool has(const Shard& shard) const;

  // Records the digests of all shards, before or after they are written. Throws InputError if the study is of
  // other input. A run that shares the study must do this before it writes a shard.
  void record_input(std::span<const std::string> digests);

  // Removes the shards beyond the manifest's, which an addition that was cut short leaves.
  void undo_addition() const;
  // Records the digests of all shards of a finished study that has gained some.
  void record_addition(std::span<const std::string> digests);

  // If the study is whole, removes what runs have left in it.
  void tidy() const;

  // Undoes a run alone that found nothing to analyse.
  void discard();

 private:
  void lock(Sharing sharing);
  void list_committed();
  bool adopt(const std::optional<Manifest>& earlier);
  void remove_files(const std::function<bool(const std::filesystem::path&)>& unwanted) const;

  std::filesystem::path study_;
  bool made_folder_ = false;
  Manifest manifest_;
  std::map<std::size_t, std::string> digests_;
  std::shared_ptr<std::FILE> lock_;
};

// Throws InputError unless the study is still the one that a run began to write with this manifest.
void confirm_study(const std::filesystem::path& study, const Manifest& manifest);

}  // namespace connote
