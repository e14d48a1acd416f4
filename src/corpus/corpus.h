#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "corpus/corpus_metadata.h"
#include "corpus/corrections/corrected_cast.h"
#include "corpus/corrections/corrections.h"
#include "corpus/found_cast.h"
#include "study/cache.h"
#include "study/manifest.h"
#include "study/rows.h"
#include "study/shard.h"

namespace connote {

// A position in Corpus::documents().
enum class DocumentId : std::uint32_t {};

template <typename Id>
  requires std::is_enum_v<Id>
constexpr std::size_t index_of(Id id) {
  return static_cast<std::size_t>(id);
}

// Sorts the ids and drops repeats.
template <typename Id>
  requires std::is_enum_v<Id>
void keep_distinct(std::vector<Id>& ids) {
  std::ranges::sort(ids);
  ids.erase(std::ranges::unique(ids).begin(), ids.end());
}

// A stored document, without its text. It may lack its signature if no other document is like it.
struct CorpusDocument : DocumentRow {
  std::size_t shard = 0;
  std::string_view date;  // ISO, or empty.
  std::string_view work;  // Its `work` column, else its id.
  bool own_cast = false;
  // The first document of the same work if it has its own cast, else itself: what errors are clustered by.
  DocumentId cluster{};
  std::vector<SectionRow> sections;
  std::size_t first_appearance = 0;      // Among the stored ones.
  const Amendment* amendment = nullptr;  // If corrections change it.

  // The chapter or scene at an offset, or null.
  const SectionRow* section_at(std::uint32_t offset) const;
};

// A study with its documents listed and its identities resolved. The large tables stay on disk: see scan.h.
class Corpus {
 public:
  // Throws InputError if the folder is no study, or is unfinished or damaged.
  explicit Corpus(const std::filesystem::path& folder);

  const std::filesystem::path& folder() const { return folder_; }
  const StudySettings& settings() const { return settings_; }
  // Whether it is of the first format, which has no status, indirect speech or scores in context.
  bool is_first_format() const { return format_ == kFirstStudyFormat; }
  std::span<const Shard> shards() const { return shards_; }
  const Cache& cache() const { return cache_; }

  // Copies included: a Selection leaves them out.
  std::span<const CorpusDocument> documents() const { return documents_; }
  const CorpusDocument& document(DocumentId id) const { return documents_[index_of(id)]; }
  std::span<const CorpusDocument> documents_in(std::size_t shard) const;
  DocumentId document_named(std::string_view doc_id) const;
  std::span<const MetadataColumn> metadata() const { return metadata_.all(); }
  // Null if there is none of that name, in any letter case.
  const MetadataColumn* metadata_column(std::string_view name) const { return metadata_.find(name); }

  // One whom corrections leave with no appearance has an empty name.
  std::span<const Identity> identities() const { return found_.cast.identities; }
  const Identity& identity(IdentityId id) const { return found_.cast.identities[index_of(id)]; }
  // Who the `local_id` of a row from scan.h stands for.
  IdentityId identity_of(DocumentId document, std::uint32_t local_id) const;
  // In step with each other, and indexed by local id.
  std::span<const PackedAppearance> appearances_in(const CorpusDocument& document) const;
  std::span<const IdentityId> identities_in(const CorpusDocument& document) const;
  // Its appearances and their identities are the stored ones, which no correction changes.
  const FoundCast& found() const { return found_; }

  const UserTables& user_tables() const { return user_tables_; }
  // About rows of those tables that match nothing.
  const std::vector<std::string>& notes() const { return notes_; }
  // False once those tables are edited or documents are added.
  bool is_current() const;

 private:
  void list_documents();
  void add_documents(std::size_t shard, std::span<const DocumentRow> rows);
  void settle_works();
  void correct(std::uint64_t key);
  void adopt(CastChanges changes, std::vector<IdentityId>& changed);

  // In corpus_cache.cpp. If the cast cannot be recalled, the documents may yet have been.
  std::uint64_t key_of_text(const Manifest& manifest) const;
  void keep_found(std::uint64_t key) const;
  bool recall_found(std::uint64_t key);
  bool recall_cast(CacheFile& file, std::uint64_t key);
  void keep_changes(std::uint64_t key, const std::vector<IdentityId>& changed) const;
  std::optional<CastChanges> recall_changes(std::uint64_t key) const;

  std::filesystem::path folder_;
  StudySettings settings_;
  int format_ = kStudyFormat;
  std::vector<Shard> shards_;
  Cache cache_;
  std::vector<std::shared_ptr<const void>> storage_;  // Holds the text of the members below.
  std::vector<CorpusDocument> documents_;
  std::unordered_map<std::string_view, DocumentId> document_ids_;
  CorpusMetadata metadata_;
  std::string input_hash_;
  std::uint64_t tables_digest_ = 0;
  UserTables user_tables_;
  FoundCast found_;
  std::vector<Amendment> amendments_;
  std::vector<std::string> notes_;
};

}  // namespace connote
