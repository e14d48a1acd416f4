#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "analysis/corpus_metadata.h"
#include "analysis/corrections.h"
#include "people/cast.h"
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

// A stored document, without its text.
struct CorpusDocument : DocumentRow {
  std::size_t shard = 0;
  std::string_view date;  // ISO, or empty.
  std::string_view work;  // Its `work` column, else its id.
  bool own_cast = false;
  // The first document of the same work if it has its own cast, else itself: what errors are clustered by.
  DocumentId cluster{};
  std::vector<SectionRow> sections;
  std::size_t first_appearance = 0;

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

  // Copies included: a Selection leaves them out.
  std::span<const CorpusDocument> documents() const { return documents_; }
  const CorpusDocument& document(DocumentId id) const { return documents_[index_of(id)]; }
  DocumentId document_named(std::string_view doc_id) const;
  std::span<const MetadataColumn> metadata() const { return metadata_.all(); }
  // Null if there is none of that name, in any letter case.
  const MetadataColumn* metadata_column(std::string_view name) const { return metadata_.find(name); }

  std::span<const Identity> identities() const { return cast_.identities; }
  const Identity& identity(IdentityId id) const { return cast_.identities[index_of(id)]; }
  // Who the `local_id` of a row stands for.
  IdentityId identity_of(DocumentId document, std::uint32_t local_id) const;
  // In step with each other, and indexed by local id.
  std::span<const Appearance> appearances_in(const CorpusDocument& document) const;
  std::span<const IdentityId> identities_in(const CorpusDocument& document) const;

  const UserTables& user_tables() const { return user_tables_; }
  // About rows of aliases.csv and people.csv that match nobody.
  const std::vector<std::string>& notes() const { return notes_; }

 private:
  void add_documents(std::size_t shard, std::span<const DocumentRow> rows);
  void settle_works();
  void read_appearances();
  void read_appearances_of(std::size_t shard);
  void state_genders_by_short_name();

  std::filesystem::path folder_;
  StudySettings settings_;
  int format_ = kStudyFormat;
  std::vector<Shard> shards_;
  std::vector<Table> storage_;  // Holds the text of the members below.
  std::vector<CorpusDocument> documents_;
  std::unordered_map<std::string_view, DocumentId> document_ids_;
  CorpusMetadata metadata_;
  std::vector<Appearance> appearances_;
  std::vector<std::string> names_;  // For each shard, the names of its appearances, end to end.
  UserTables user_tables_;
  Cast cast_;
  std::vector<std::string> notes_;
};

}  // namespace connote
