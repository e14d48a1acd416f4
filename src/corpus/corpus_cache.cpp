// How a Corpus keeps itself in the study's cache: what the text gives in one file, and what the user's tables
// change in another, so that a correction leaves the first as it is.

#include <tbb/parallel_invoke.h>

#include "corpus/corpus.h"
#include "corpus/packed_texts.h"
#include "read/duplicates.h"
#include "text/digest.h"

namespace connote {
namespace {

constexpr const char* kFoundFile = "found";
constexpr const char* kCorrectedFile = "corrected";

// Their texts are kept apart.
struct KeptDocument {
  std::uint32_t shard, words, length, appearances, sections;
  DocumentKind kind;
};

struct KeptSection {
  std::uint32_t section, start, end;
};

struct KeptIdentity {
  std::uint32_t work;  // A position in works_of().
  bool named;
  EntityType type;
  Gender gender;
  GenderSource gender_source;
};

// All that an identity's `work` can be.
std::vector<std::string_view> works_of(std::span<const CorpusDocument> documents) {
  std::vector<std::string_view> works = {""};
  for (const CorpusDocument& document : documents)
    works.insert(works.end(), {document.doc_id, document.work});
  return works;
}

class KeptIdentities {
 public:
  explicit KeptIdentities(CacheFile& file)
      : kept_(file.read<KeptIdentity>("identities")), names_(file, "identity names") {}

  KeptIdentities(const auto& identities, std::span<const CorpusDocument> documents) {
    const std::vector<std::string_view> works = works_of(documents);
    std::unordered_map<std::string_view, std::uint32_t> positions;
    for (std::uint32_t at = 0; at < works.size(); ++at) positions.emplace(works[at], at);
    for (const auto& [name, named, type, gender, gender_source, work] : identities) {
      kept_.push_back({positions.at(work), named, type, gender, gender_source});
      names_.add(name);
    }
  }

  void add_to(CacheParts& parts) const {
    parts["identities"] = bytes_of(kept_);
    names_.add_to(parts, "identity names");
  }

  std::vector<Identity> unpack(std::span<const CorpusDocument> documents) {
    const std::vector<std::string_view> works = works_of(documents);
    std::vector<Identity> identities;
    // With room for those whom corrections add.
    identities.reserve(kept_.size() + kept_.size() / 8);
    for (const auto& [work, named, type, gender, gender_source] : kept_)
      identities.emplace_back(std::string(names_.next()), named, type, gender, gender_source, works[work]);
    return identities;
  }

 private:
  std::vector<KeptIdentity> kept_;
  PackedTexts names_;
};

// Whether each document is like some other, and so can be a copy or have one under some filter.
std::vector<bool> have_likes(std::span<const CorpusDocument> documents) {
  // Documents that come from the cache show it by having a signature.
  std::vector<bool> is_signed = column_of(documents, [](auto& one) { return !one.signature.data.empty(); });
  if (std::ranges::count(is_signed, false) > 0) return is_signed;
  const std::vector<SignedDocument> all = column_of(documents, [](const CorpusDocument& document) {
    return SignedDocument{document.doc_id, document.date, document.signature.data, ""};
  });
  std::vector<bool> has_like(all.size());
  std::size_t pairs = 0;
  const std::size_t most_pairs = 20 * all.size();
  // Refusing each pair brings up every other pair too, for as long as they are few.
  const auto copies = find_copies(all, [&](std::size_t one, std::size_t other) {
    has_like[one] = has_like[other] = true;
    return ++pairs > most_pairs;
  });
  for (std::size_t at = 0; at < all.size(); ++at) {
    if (copies[at]) has_like[at] = has_like[*copies[at]] = true;
  }
  return pairs > most_pairs ? std::vector(all.size(), true) : has_like;
}

// Calls visit(part, vector) for each vector of an amendment.
void for_each_list(auto& amendment, auto visit) {
  auto& [document, appearances, identities, origins, local_ids, mentions, quotes] = amendment;
  visit(appearances);
  visit(identities);
  visit(origins);
  visit(local_ids);
  visit(mentions);
  visit(quotes);
}

}  // namespace

std::uint64_t Corpus::key_of_text(const Manifest& manifest) const {
  if (!cache_.is_used()) return 0;
  Digest key;
  key.add(build_stamp()).add(manifest_text(manifest));
  for (const Shard& shard : shards_) {
    for (const std::string_view table :
         {DocumentRow::kTable, MetadataRow::kTable, SectionRow::kTable, AppearanceRow::kTable,
          MentionRow::kTable, DescriptorRow::kTable, QuoteRow::kTable})
      key.add(stamp_of(shard.file(table)));
  }
  return key.value();
}

void Corpus::keep_found(std::uint64_t key) const {
  if (!cache_.is_writable()) return;
  const std::vector<bool> has_like =
      settings_.keep_duplicates ? std::vector(documents_.size(), false) : have_likes(documents_);
  std::vector<KeptDocument> documents;
  std::vector<KeptSection> sections;
  PackedTexts texts;
  for (const CorpusDocument& one : documents_) {
    texts.add(one.doc_id);
    texts.add(one.source);
    texts.add(has_like[documents.size()] ? one.signature.data : "");
    documents.push_back({static_cast<std::uint32_t>(one.shard), one.words, one.length, one.appearances,
                         static_cast<std::uint32_t>(one.sections.size()), one.kind});
    for (const SectionRow& section : one.sections) {
      sections.push_back({section.section, section.start, section.end});
      texts.add(section.title);
    }
  }
  const PackedTexts metadata = metadata_.packed();
  PackedTexts names;
  for (const std::string_view name : found_.names) names.add(name);
  const auto& [identities, identity_of, doubts] = found_.cast;
  const KeptIdentities people(identities, documents_);
  CacheParts parts = {{"documents", bytes_of(documents)},
                      {"sections", bytes_of(sections)},
                      {"appearances", bytes_of(found_.appearances)},
                      {"identity_of", bytes_of(identity_of)},
                      {"doubts", bytes_of(doubts)}};
  texts.add_to(parts, "texts");
  metadata.add_to(parts, "metadata");
  names.add_to(parts, "names");
  people.add_to(parts);
  cache_.tidy();
  cache_.write(kFoundFile, key, parts);
}

bool Corpus::recall_found(std::uint64_t key) {
  CacheFile file = cache_.open(kFoundFile, key);
  const auto documents = file.read<KeptDocument>("documents");
  const auto sections = file.read<KeptSection>("sections");
  const auto texts = std::make_shared<PackedTexts>(file, "texts");
  PackedTexts metadata(file, "metadata");
  if (!file.is_sound()) return false;
  documents_.reserve(documents.size());
  auto section = sections.begin();
  for (const KeptDocument& kept : documents) {
    DocumentRow row = {texts->next(), texts->next(), kept.kind, kept.words, kept.length, kept.appearances};
    row.signature = {texts->next()};
    add_documents(kept.shard, {&row, 1});
    for (const auto end = section + kept.sections; section != end; ++section)
      documents_.back().sections.push_back(
          {row.doc_id, section->section, section->start, section->end, texts->next()});
  }
  storage_.push_back(texts);
  metadata_.unpack(std::move(metadata), documents_.size());
  settle_works();
  return recall_cast(file, key);
}

bool Corpus::recall_cast(CacheFile& file, std::uint64_t key) {
  CacheFile same = cache_.open(kFoundFile, key);
  tbb::parallel_invoke(
      [&] {
        KeptIdentities people(same);
        if (same.is_sound()) found_.cast.identities = people.unpack(documents_);
      },
      [&] {
        found_.appearances = file.read<PackedAppearance>("appearances");
        found_.cast.identity_of = file.read<IdentityId>("identity_of");
        found_.cast.doubts = file.read<Doubt>("doubts");
        PackedTexts names(file, "names");
        while (file.is_sound() && names.has_next()) found_.names.push_back(names.next());
        found_.letters = std::move(names.letters);
      });
  return file.is_sound() && same.is_sound();
}

void Corpus::keep_changes(std::uint64_t key, const std::vector<IdentityId>& changed) const {
  if (!cache_.is_writable()) return;
  const KeptIdentities people(column_of(changed, [&](IdentityId id) { return identity(id); }), documents_);
  const std::vector<std::uint32_t> amended = column_of(amendments_, &Amendment::document);
  PackedTexts lists;
  for (const Amendment& one : amendments_) for_each_list(one, [&](auto& list) { lists.add(bytes_of(list)); });
  PackedTexts notes;
  for (const std::string& note : notes_) notes.add(note);
  CacheParts parts = {{"changed", bytes_of(changed)}, {"amended", bytes_of(amended)}};
  people.add_to(parts);
  lists.add_to(parts, "lists");
  notes.add_to(parts, "notes");
  cache_.write(kCorrectedFile, key, parts);
}

std::optional<CastChanges> Corpus::recall_changes(std::uint64_t key) const {
  CacheFile file = cache_.open(kCorrectedFile, key);
  const auto changed = file.read<IdentityId>("changed");
  const auto amended = file.read<std::uint32_t>("amended");
  KeptIdentities people(file);
  PackedTexts lists(file, "lists");
  PackedTexts notes(file, "notes");
  if (!file.is_sound()) return std::nullopt;
  CastChanges changes;
  for (auto id = changed.begin(); Identity& person : people.unpack(documents_))
    changes.identities[*id++] = std::move(person);
  for (const std::uint32_t document : amended) {
    for_each_list(changes.amendments.emplace_back(document), [&](auto& list) {
      const std::string_view bytes = lists.next();
      list.resize(bytes.size() / sizeof list[0]);
      bytes.copy(reinterpret_cast<char*>(list.data()), bytes.size());
    });
  }
  while (notes.has_next()) changes.notes.emplace_back(notes.next());
  return changes;
}

}  // namespace connote
