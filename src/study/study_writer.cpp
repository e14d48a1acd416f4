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

[[noreturn]] void refuse(const fs::path& study, std::string_view reason) {
  throw InputError(
      fmt::format("{} is a study {}. It is left as it is: name a new folder with ⟨output⟩, or delete it.",
                  study.string(), reason));
}

void require_agreement(const fs::path& study, const Manifest& there, const Manifest& here, bool whole) {
  if (there.format != here.format) {
    refuse(study,
           fmt::format("of format {}, which only connote {} can write to. This connote writes format {}",
                       there.format, there.connote_version, here.format));
  }
  const std::string other = difference(there.settings, here.settings);
  if (!other.empty()) refuse(study, "with other settings: " + other);
  if (there.connote_version != here.connote_version && !whole) {
    refuse(study, fmt::format("that connote {} began, and connote {} may analyse otherwise",
                              there.connote_version, here.connote_version));
  }
  if (there.shards && here.shards && there.input_hash != here.input_hash) refuse(study, kOtherInput);
}

void add_user_tables(const fs::path& study) {
  create_file(study / kAliasesFile, "alias,entity,scope\n");
  create_file(study / kPeopleFile, "entity,gender,scope\n");
  create_file(study / kCorrectionsFile, "doc_id,start,end,change,entity\n");
}

}  // namespace

StudyWriter::StudyWriter(fs::path study, Manifest manifest, Sharing sharing)
    : study_(std::move(study)), manifest_(std::move(manifest)) {
  if (fs::exists(study_) && !is_vacant(study_) && !read_manifest(study_)) {
    throw InputError(
        fmt::format("{} exists and is not a study, so it is left as it is. Name a new folder with ⟨output⟩.",
                    study_.string()));
  }
  lock(sharing);
  list_committed();
  if (sharing == Sharing::with_other_parts) {
    adopt(read_manifest(study_));
    return;
  }
  if (!create_manifest(study_, manifest_) && !adopt(read_manifest(study_))) write_manifest(study_, manifest_);
  add_user_tables(study_);
}

bool StudyWriter::has(const Shard& shard) const {
  const auto earlier = digests_.find(shard.number);
  if (earlier == digests_.end()) return false;
  if (earlier->second != shard.digest) refuse(study_, kOtherInput);
  return true;
}

void StudyWriter::record_input(std::span<const std::string> digests) {
  const auto is_foreign = [&](std::size_t number, const std::string& digest) {
    return number >= digests.size() || digests[number] != digest;
  };
  list_committed();
  for (const auto& [number, digest] : digests_) {
    if (is_foreign(number, digest)) refuse(study_, kOtherInput);
  }
  manifest_.shards = digests.size();
  manifest_.input_hash = input_hash(digests);
  if (!create_manifest(study_, manifest_)) {
    const std::optional<Manifest> earlier = read_manifest(study_);
    if (!adopt(earlier) || !earlier->shards) {
      // A killed run leaves these if its input then changes.
      remove_files([&](const fs::path& file) {
        const std::optional<Shard> shard = shard_of(file);
        return shard && is_foreign(shard->number, shard->digest);
      });
      write_manifest(study_, manifest_);
    }
  }
  add_user_tables(study_);
}

void StudyWriter::undo_addition() const {
  remove_files([&](const fs::path& file) {
    const std::optional<Shard> shard = shard_of(file);
    return shard && shard->number >= manifest_.shards;
  });
}

void StudyWriter::record_addition(std::span<const std::string> digests) {
  manifest_.shards = digests.size();
  manifest_.input_hash = input_hash(digests);
  write_manifest(study_, manifest_);
}

// A run that is still writing a second copy of a shard then fails, finds the shard committed, and goes on.
void StudyWriter::tidy() const {
  if (manifest_.shards != list_shards(study_).size()) return;
  remove_files(WholeFile::is_draft);
  for (const fs::path& file : fs::directory_iterator(study_)) {
    std::error_code in_use;
    if (WholeFile::is_draft(file) || file.filename().string().starts_with(kWorkPrefix))
      fs::remove_all(file, in_use);
  }
}

void StudyWriter::discard() {
  remove_files([](const fs::path& file) { return shard_of(file).has_value(); });
  if (made_folder_) fs::remove_all(study_);
}

// The system releases the lock however the run ends.
void StudyWriter::lock(Sharing sharing) {
  std::error_code failure;
  made_folder_ = fs::create_directories(study_, failure);
  // Over NFS a shared lock needs a file that is open for reading, and an exclusive one for writing.
  std::FILE* file = failure ? nullptr : std::fopen((study_ / kLockFile).c_str(), "a+e");
  if (file == nullptr) {
    throw InputError(fmt::format("Cannot write to {}: {}. Name another folder with ⟨output⟩.",
                                 study_.string(),
                                 failure ? failure.message() : std::generic_category().message(errno)));
  }
  lock_.reset(file, std::fclose);
  const int kind = sharing == Sharing::alone ? LOCK_EX : LOCK_SH;
  if (flock(fileno(file), kind | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    throw InputError(fmt::format(
        "Another run is writing {}. Wait for it, or name another folder with ⟨output⟩.", study_.string()));
  }
}

void StudyWriter::list_committed() {
  digests_.clear();
  for (const Shard& shard : list_shards(study_)) {
    if (!digests_.emplace(shard.number, shard.digest).second) refuse(study_, "of two different inputs");
  }
}

// Takes on an earlier manifest, unless its run left nothing to go on with. Throws if this run cannot.
bool StudyWriter::adopt(const std::optional<Manifest>& earlier) {
  if (!earlier || (!earlier->shards && digests_.empty())) return false;
  require_agreement(study_, *earlier, manifest_, earlier->shards == digests_.size());
  if (earlier->shards) manifest_ = *earlier;
  return true;
}

void StudyWriter::remove_files(const std::function<bool(const fs::path&)>& unwanted) const {
  for (const std::string_view table :
       {DocumentRow::kTable, MetadataRow::kTable, SkippedRow::kTable, SectionRow::kTable, SentenceRow::kTable,
        TokenRow::kTable, AppearanceRow::kTable, MentionRow::kTable, EventRow::kTable, QuoteRow::kTable,
        DescriptorRow::kTable, BoilerplateRow::kTable}) {
    if (!fs::is_directory(study_ / table)) continue;
    for (const fs::path& file : fs::directory_iterator(study_ / table)) {
      if (unwanted(file)) fs::remove(file);
    }
  }
}

void confirm_study(const fs::path& study, const Manifest& manifest) {
  const std::optional<Manifest> there = read_manifest(study);
  if (!there) throw InputError(fmt::format("{} was removed while this run was writing it.", study.string()));
  require_agreement(study, *there, manifest, false);
  if (there->shards.has_value() != manifest.shards.has_value()) {
    throw InputError(
        fmt::format("Another run is writing {} too. Let it end, and run this again.", study.string()));
  }
}

}  // namespace connote
