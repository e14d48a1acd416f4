#include "questions/export_columns.h"

#include "scores/scorer.h"

namespace connote {
namespace {

std::string_view sign_name(Sign sign) {
  if (sign == Sign::neutral) return "neutral";
  return sign == Sign::positive ? "positive" : "negative";
}

}  // namespace

template <typename Rows, typename Cell>
void ExportColumns::column(std::string_view name, std::string_view meaning, const Rows& rows, Cell cell) {
  table_.add(name, rows, cell);
  meanings_.push_back({std::string(name), meaning});
}

// The columns of the identity take the place of `local_id`.
template <typename Row>
void ExportColumns::stored(std::span<const Resolved<Row>> rows,
                           std::initializer_list<std::string_view> only) {
  for (const Field<Row>& field : Row::fields()) {
    if (field.name == "local_id") {
      identities(column_of(rows, &Resolved<Row>::person));
    } else if (field.name == "addressee_local_id") {
      sayings(addressee_fields(), rows);
    } else if (only.size() == 0 || std::ranges::count(only, field.name) > 0) {
      add_column(table_, field, rows);
      meanings_.push_back({std::string(field.name), field.meaning});
    }
  }
}

template <typename Row>
void ExportColumns::sayings(std::span<const SayingField> fields, std::span<const Resolved<Row>> rows) {
  add_columns(table_, fields, corpus_, column_of(rows, &Resolved<Row>::saying));
  for (const SayingField& field : fields) meanings_.push_back({std::string(field.name), field.meaning});
}

template <typename Row>
void ExportColumns::score(std::string_view name, std::string_view meaning,
                          std::span<const Resolved<Row>> rows, std::optional<Polarity> (Row::*of)() const) {
  column(name, meaning, rows, [&](const Row& row) {
    const std::optional<Polarity> polarity = (row.*of)();
    return polarity ? std::optional(score_of(*polarity, method_)) : std::nullopt;
  });
}

template <typename Row>
void ExportColumns::sections(std::span<const Resolved<Row>> rows) {
  const std::vector<const SectionRow*> sections = column_of(
      rows, [&](const Resolved<Row>& row) { return corpus_.document(row.document).section_at(row.start); });
  column("section", "Its chapter or scene, from 1", sections,
         [](const SectionRow* section) { return section ? std::optional(section->section) : std::nullopt; });
  column("section_title", "The heading of that", sections,
         [](const SectionRow* section) { return section ? unless_empty(section->title) : std::nullopt; });
}

void ExportColumns::identities(std::span<const std::optional<IdentityId>> people) {
  using Person = std::optional<IdentityId>;
  const auto text = [&](std::string_view name, std::string_view meaning,
                        std::string_view (*of)(const Identity&)) {
    column(name, meaning, people,
           [&](Person id) { return id ? std::optional(of(corpus_.identity(*id))) : std::nullopt; });
  };
  column("entity_id", "Who it is. A correction can give someone a new number", people,
         [](Person id) { return id ? std::optional(index_of(*id)) : std::nullopt; });
  text("entity", "Its fullest name", [](const Identity& one) -> std::string_view { return one.name; });
  text("type", "person, organization or place", [](const Identity& one) { return label(one.type); });
  text("gender", "female, male, neutral for singular they, group or unknown",
       [](const Identity& one) { return kGenderNames[index_of(one.gender)]; });
}

void ExportColumns::add(std::span<const Resolved<DocumentRow>> rows) {
  stored(rows, {"doc_id", "text"});
  // Before connote's own columns, so that the input's keep their names.
  for (const MetadataColumn& metadata : corpus_.metadata()) {
    column(metadata.name, "A column of the input", rows, [&](const Resolved<DocumentRow>& row) {
      return unless_empty(metadata.values[index_of(row.document)]);
    });
  }
  stored(rows, {"source", "kind", "words"});
}

void ExportColumns::add(std::span<const Resolved<SkippedRow>> rows) { stored(rows); }

void ExportColumns::add(std::span<const Resolved<BoilerplateRow>> rows) { stored(rows); }

void ExportColumns::add(std::span<const Resolved<SentenceRow>> rows) {
  stored(rows);
  sections(rows);
  column("sentence", "Its text", rows, &Resolved<SentenceRow>::excerpt);
}

void ExportColumns::add(std::span<const Resolved<TokenRow>> rows) {
  stored(rows);
  column("token", "Its text", rows, &Resolved<TokenRow>::excerpt);
}

void ExportColumns::add(std::span<const Resolved<MentionRow>> rows) {
  stored(rows);
  column("sentiment", "The writer's sentiment toward it, from -1 to 1", rows,
         [](const MentionRow& row) { return row.sentiment().expected(); });
  column("sentiment_label", "The likeliest of negative, neutral and positive", rows,
         [](const MentionRow& row) { return sign_name(row.sentiment().likeliest()); });
  sayings(voice_fields(), rows);
}

void ExportColumns::add(std::span<const Resolved<EventRow>> rows) {
  stored(rows);
  score("power", "The power that the sentence shows of this participant, from -1 to 1", rows,
        &EventRow::power);
  score("agency", "The agency that the sentence shows of this participant, from -1 to 1", rows,
        &EventRow::agency);
  score("frame_sentiment", "The sentiment that the verb implies toward this participant, from -1 to 1", rows,
        &EventRow::frame_sentiment);
  score("frame_power", "The power that the verb alone gives this participant, from -1 to 1", rows,
        &EventRow::frame_power);
  score("frame_agency", "The agency that the verb alone gives an agent, from -1 to 1", rows,
        &EventRow::frame_agency);
  sayings(voice_fields(), rows);
}

void ExportColumns::add(std::span<const Resolved<QuoteRow>> rows) {
  stored(rows);
  sections(rows);
  column("quote", "Its text", rows, &Resolved<QuoteRow>::excerpt);
}

void ExportColumns::add(std::span<const Resolved<DescriptorRow>> rows) {
  stored(rows);
  score("power", "The power that it shows, from -1 to 1, if it bears on that", rows, &DescriptorRow::power);
  score("agency", "The agency that it shows, from -1 to 1, if it bears on that", rows,
        &DescriptorRow::agency);
  sayings(voice_fields(), rows);
}

void ExportColumns::add(std::span<const EntityCount> rows) {
  identities(column_of(rows, [](const EntityCount& row) { return std::optional(row.id); }));
  column("gender_source", "user, pronouns, nouns, first_name, number or none", rows,
         [&](const EntityCount& row) {
           return kGenderSourceNames[index_of(corpus_.identity(row.id).gender_source)];
         });
  column("named", "Whether it has a name", rows,
         [&](const EntityCount& row) { return corpus_.identity(row.id).named; });
  column("doc_id", "The work or document, where it lives in one", rows,
         [&](const EntityCount& row) { return unless_empty(corpus_.identity(row.id).work); });
  column("documents", "The documents that it appears in", rows, &EntityCount::documents);
  column("mentions", "Its mentions", rows, &EntityCount::mentions);
}

}  // namespace connote
