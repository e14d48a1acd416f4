#include "study/study_writer.h"

#include <fmt/format.h>
#include <sys/file.h>

#include <cerrno>

#include "connote/error.h"
#include "study/rows.h"
#include "table/whole_file.h"

namespace connote {
namespace fs = std::filesystem;
namespace {

constexpr std::string_view kLockFile = ".connote-lock";
constexpr std::string_view kOtherInput = "of other input, or its input has changed since";

// True also of a folder where a run was killed before it wrote the manifest.
bool is_vacant(const fs::path& folder) {
  return fs::is_directory(folder) &&
         std::ranges::all_of(fs::directory_iterator(folder), [](const fs::path& file) {
           return file.filename() == kLockFile || WholeFile::is_draft(file);
         });
}

void write_if_missing(const fs::path& path, std::string_view content) {
  if (fs::exists(path)) return;
  WholeFile file(path);
  file.write(content);
  file.commit();
}

}  // namespace

StudyWriter::StudyWriter(fs::path study, Manifest manifest)
    : study_(std::move(study)), manifest_(std::move(manifest)) {
  if (fs::exists(study_) && !is_vacant(study_) && !read_manifest(study_)) {
    throw InputError(fmt::format(
        "{} exists and is not a study, so it is left as it is. Name a new folder with -o.", study_.string()));
  }
  lock();
  for (const Shard& shard : list_shards(study_)) digests_[shard.number] = shard.digest;
  const std::optional<Manifest> earlier = read_manifest(study_);
  if (earlier && (earlier->shards || !digests_.empty())) {
    const std::string other = difference(earlier->settings, manifest_.settings);
    if (!other.empty()) refuse("with other settings: " + other);
    if (earlier->connote_version != manifest_.connote_version && earlier->shards != digests_.size()) {
      refuse(fmt::format("that connote {} began, and connote {} may analyse otherwise",
                         earlier->connote_version, manifest_.connote_version));
    }
    manifest_ = *earlier;
  } else {
    write_manifest(study_, manifest_);
  }
  remove_uncommitted();
  write_if_missing(study_ / kAliasesFile, "alias,entity,scope\n");
  write_if_missing(study_ / kPeopleFile, "entity,gender,scope\n");
}

bool StudyWriter::has(const Shard& shard) const {
  const auto earlier = digests_.find(shard.number);
  if (earlier == digests_.end()) {
    if (manifest_.shards && shard.number >= *manifest_.shards) refuse(kOtherInput);
    return false;
  }
  if (earlier->second != shard.digest) refuse(kOtherInput);
  return true;
}

void StudyWriter::finish(std::size_t shards, const std::string& input_hash) {
  if (digests_.lower_bound(shards) != digests_.end()) refuse(kOtherInput);
  if (manifest_.input_hash == input_hash) return;
  manifest_.shards = shards;
  manifest_.input_hash = input_hash;
  write_manifest(study_, manifest_);
}

void StudyWriter::discard() {
  remove_uncommitted();
  if (made_folder_) fs::remove_all(study_);
}

// The system releases the lock however the run ends. A file system without locks, as some clusters have, goes
// without: two runs then write the same shards.
void StudyWriter::lock() {
  std::error_code failure;
  made_folder_ = fs::create_directories(study_, failure);
  std::FILE* file = failure ? nullptr : std::fopen((study_ / kLockFile).c_str(), "ae");
  if (file == nullptr) {
    throw InputError(fmt::format("Cannot write to {}: {}. Name another folder with -o.", study_.string(),
                                 failure ? failure.message() : std::generic_category().message(errno)));
  }
  lock_.reset(file, std::fclose);
  if (flock(fileno(file), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    throw InputError(fmt::format("Another run is writing {}. Wait for it, or name another folder with -o.",
                                 study_.string()));
  }
}

void StudyWriter::remove_uncommitted() const {
  for (const std::string_view table :
       {std::string_view(), DocumentRow::kTable, MetadataRow::kTable, SkippedRow::kTable, SectionRow::kTable,
        SentenceRow::kTable, TokenRow::kTable, AppearanceRow::kTable, MentionRow::kTable, EventRow::kTable,
        QuoteRow::kTable, DescriptorRow::kTable}) {
    if (!fs::is_directory(study_ / table)) continue;
    for (const fs::path& file : fs::directory_iterator(study_ / table)) {
      const std::optional<Shard> shard = table.empty() ? std::nullopt : shard_of(file);
      if (WholeFile::is_draft(file) || (shard && !digests_.contains(shard->number))) fs::remove(file);
    }
  }
}

void StudyWriter::refuse(std::string_view reason) const {
  throw InputError(
      fmt::format("{} is a study {}. It is left as it is: name a new folder with -o, or delete it.",
                  study_.string(), reason));
}

}  // namespace connote
