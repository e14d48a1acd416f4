#include "corpus/corpus.h"

#include <fmt/format.h>

#include <utility>

#include "connote/error.h"
#include "parallel/in_order.h"
#include "study/cast_scope.h"
#include "study/completeness.h"
#include "text/digest.h"

namespace connote {

const SectionRow* CorpusDocument::section_at(std::uint32_t offset) const {
  const auto after = std::ranges::upper_bound(sections, offset, {}, &SectionRow::start);
  return after != sections.begin() && offset < after[-1].end ? &after[-1] : nullptr;
}

Corpus::Corpus(const std::filesystem::path& folder)
    : folder_(folder),
      shards_(shards_in_force(folder)),
      cache_(folder, shards_.size()),
      metadata_(shards_, [this](std::string_view doc_id) { return index_of(document_named(doc_id)); }) {
  const Manifest manifest = finished_manifest(folder, shards_);
  settings_ = manifest.settings;
  format_ = manifest.format;
  for (Shard& shard : shards_) shard.format = format_;
  input_hash_ = manifest.input_hash;
  tables_digest_ = user_tables_digest(folder);
  user_tables_ = read_user_tables(folder);
  const std::uint64_t key = key_of_text(manifest);
  if (!recall_found(key)) {
    if (documents_.empty()) list_documents();
    found_ = find_cast(*this);
    keep_found(key);
  }
  correct(Digest().add(std::to_string(key)).add(std::to_string(tables_digest_)).value());
}

void Corpus::list_documents() {
  run_in_order(shards_.size(), [&](std::size_t at) -> std::function<void()> {
    return [&, at,
            documents = read_rows<DocumentRow>(
                shards_[at], {"source", "kind", "words", "length", "appearances", "signature"}),
            metadata = read_rows<MetadataRow>(shards_[at]), sections = read_rows<SectionRow>(shards_[at])] {
      storage_.insert(storage_.end(), {documents.storage, sections.storage});
      add_documents(at, documents.rows);
      metadata_.add(metadata.rows);
      for (const SectionRow& row : sections.rows)
        documents_[index_of(document_named(row.doc_id))].sections.push_back(row);
    };
  });
  metadata_.finish(documents_.size());
  settle_works();
}

void Corpus::add_documents(std::size_t shard, std::span<const DocumentRow> rows) {
  for (const DocumentRow& row : rows) {
    document_ids_.emplace(row.doc_id, static_cast<DocumentId>(documents_.size()));
    documents_.push_back({row, shard});
  }
}

void Corpus::settle_works() {
  const MetadataColumn* dates = metadata_column("date");
  const MetadataColumn* works = metadata_column("work");
  std::unordered_map<std::string_view, DocumentId> first_of_work;
  std::size_t appearances = 0;
  for (std::size_t at = 0; at < documents_.size(); ++at) {
    CorpusDocument& document = documents_[at];
    const std::string_view work = works ? works->values[at] : "";
    document.first_appearance = std::exchange(appearances, appearances + document.appearances);
    document.date = dates ? dates->values[at] : "";
    document.work = work.empty() ? document.doc_id : work;
    document.own_cast = has_own_cast(settings_.cast, document.kind, document.words, !work.empty());
    document.cluster = static_cast<DocumentId>(at);
    if (document.own_cast)
      document.cluster = first_of_work.try_emplace(document.work, document.cluster).first->second;
  }
}

void Corpus::correct(std::uint64_t key) {
  if (user_tables_.aliases.empty() && user_tables_.people.empty() && user_tables_.spots.empty()) return;
  std::vector<IdentityId> changed;
  if (std::optional<CastChanges> kept = recall_changes(key)) return adopt(std::move(*kept), changed);
  // A table that was saved while it was being read is not the one that the key stands for.
  const bool is_as_read = user_tables_digest(folder_) == tables_digest_;
  notes_ = user_tables_.notes;
  adopt(moved_mentions(*this), changed);
  adopt(stated_people(*this), changed);
  if (is_as_read) keep_changes(key, changed);
}

void Corpus::adopt(CastChanges changes, std::vector<IdentityId>& changed) {
  std::vector<Identity>& identities = found_.cast.identities;
  for (auto& [id, identity] : changes.identities) {
    if (index_of(id) >= identities.size()) identities.resize(index_of(id) + 1);
    identities[index_of(id)] = std::move(identity);
    changed.push_back(id);
  }
  if (!changes.amendments.empty()) amendments_ = std::move(changes.amendments);
  for (const Amendment& amendment : amendments_) documents_[amendment.document].amendment = &amendment;
  std::ranges::move(changes.notes, std::back_inserter(notes_));
}

bool Corpus::is_current() const {
  const std::optional<Manifest> manifest = read_manifest(folder_);
  return manifest && manifest->input_hash == input_hash_ && user_tables_digest(folder_) == tables_digest_;
}

std::span<const CorpusDocument> Corpus::documents_in(std::size_t shard) const {
  return std::ranges::equal_range(documents_, shard, {}, &CorpusDocument::shard);
}

DocumentId Corpus::document_named(std::string_view doc_id) const {
  const auto found = document_ids_.find(doc_id);
  if (found == document_ids_.end()) {
    throw InputError(fmt::format("{} is damaged: it has rows of a document \"{}\" that it lacks.",
                                 folder_.string(), doc_id));
  }
  return found->second;
}

IdentityId Corpus::identity_of(DocumentId document_id, std::uint32_t local_id) const {
  const std::span<const IdentityId> identities = identities_in(document(document_id));
  if (local_id >= identities.size()) {
    throw InputError(
        fmt::format("{} is damaged: a row refers to an appearance that it lacks.", folder_.string()));
  }
  return identities[local_id];
}

std::span<const PackedAppearance> Corpus::appearances_in(const CorpusDocument& document) const {
  if (document.amendment) return document.amendment->appearances;
  return std::span(found_.appearances).subspan(document.first_appearance, document.appearances);
}

std::span<const IdentityId> Corpus::identities_in(const CorpusDocument& document) const {
  if (document.amendment) return document.amendment->identities;
  return std::span(found_.cast.identity_of).subspan(document.first_appearance, document.appearances);
}

}  // namespace connote
