#include "analysis/corpus.h"

#include <fmt/format.h>

#include <utility>

#include "analysis/entity_search.h"
#include "connote/error.h"
#include "study/cast_scope.h"
#include "study/completeness.h"
#include "study/in_order.h"

namespace connote {

const SectionRow* CorpusDocument::section_at(std::uint32_t offset) const {
  const auto after = std::ranges::upper_bound(sections, offset, {}, &SectionRow::start);
  return after != sections.begin() && offset < after[-1].end ? &after[-1] : nullptr;
}

Corpus::Corpus(const std::filesystem::path& folder)
    : folder_(folder),
      shards_(shards_in_force(folder)),
      metadata_(shards_, [this](std::string_view doc_id) { return index_of(document_named(doc_id)); }) {
  const Manifest manifest = finished_manifest(folder, shards_);
  settings_ = manifest.settings;
  format_ = manifest.format;
  for (Shard& shard : shards_) shard.format = format_;
  user_tables_ = read_user_tables(folder);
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
  read_appearances();
  cast_ = resolve_cast(appearances_, user_tables_.corrections);
  if (!cast_.unused_genders.empty()) state_genders_by_short_name();
  notes_ = user_tables_.unmatched_notes(cast_);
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
  for (std::size_t at = 0; at < documents_.size(); ++at) {
    CorpusDocument& document = documents_[at];
    const std::string_view work = works ? works->values[at] : "";
    document.date = dates ? dates->values[at] : "";
    document.work = work.empty() ? document.doc_id : work;
    document.own_cast = has_own_cast(settings_.cast, document.kind, document.words, !work.empty());
    document.cluster = static_cast<DocumentId>(at);
    if (document.own_cast)
      document.cluster = first_of_work.try_emplace(document.work, document.cluster).first->second;
  }
}

void Corpus::read_appearances() {
  std::size_t count = 0;
  for (CorpusDocument& document : documents_)
    document.first_appearance = std::exchange(count, count + document.appearances);
  appearances_.resize(count);
  names_.resize(shards_.size());
  run_in_order(shards_.size(), [&](std::size_t shard) -> std::function<void()> {
    read_appearances_of(shard);
    return [] {};
  });
}

void Corpus::read_appearances_of(std::size_t shard) {
  const Rows<AppearanceRow> read = read_rows<AppearanceRow>(
      shards_[shard], {"name", "named", "type", "plural", "mentions", "female_pronouns", "male_pronouns",
                       "neutral_pronouns", "female_nouns", "male_nouns"});
  for (const AppearanceRow& row : read.rows) names_[shard] += row.name;
  std::string_view names = names_[shard];
  auto row = read.rows.begin();
  for (const CorpusDocument& document :
       std::ranges::equal_range(documents_, shard, {}, &CorpusDocument::shard)) {
    for (Appearance& appearance :
         std::span(appearances_).subspan(document.first_appearance, document.appearances)) {
      if (row == read.rows.end() || row->doc_id != document.doc_id) {
        throw InputError(
            fmt::format("{} is damaged: it lacks appearances of \"{}\".", folder_.string(), document.doc_id));
      }
      appearance = {document.doc_id,
                    document.own_cast ? document.work : "",
                    names.substr(0, row->name.size()),
                    row->named,
                    row->type,
                    row->plural,
                    row->female_pronouns,
                    row->male_pronouns,
                    row->neutral_pronouns,
                    row->female_nouns,
                    row->male_nouns,
                    row->mentions};
      names.remove_prefix(row++->name.size());
    }
  }
}

// A row of people.csv that gives a part of one person's name states their gender, as it does their
// attributes.
void Corpus::state_genders_by_short_name() {
  const std::vector<std::vector<IdentityId>> matches_of = EntitySearch(*this).of_people_rows();
  std::erase_if(cast_.unused_genders, [&](std::size_t stated) {
    const std::vector<IdentityId>& matches = matches_of[user_tables_.gender_rows[stated]];
    if (matches.size() != 1 || identity(matches[0]).gender_source == GenderSource::user) return false;
    Identity& person = cast_.identities[index_of(matches[0])];
    person.gender = user_tables_.corrections.genders[stated].gender;
    person.gender_source = GenderSource::user;
    return true;
  });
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

std::span<const Appearance> Corpus::appearances_in(const CorpusDocument& document) const {
  return std::span(appearances_).subspan(document.first_appearance, document.appearances);
}

std::span<const IdentityId> Corpus::identities_in(const CorpusDocument& document) const {
  return std::span(cast_.identity_of).subspan(document.first_appearance, document.appearances);
}

}  // namespace connote
