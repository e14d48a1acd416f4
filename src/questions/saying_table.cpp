#include "questions/saying_table.h"

#include <array>

namespace connote {
namespace {

template <std::optional<IdentityId> Saying::* who>
void write_id(const Corpus&, const Saying& saying, ColumnBuilder& column) {
  saying.*who ? column.append(index_of(*(saying.*who))) : column.append_null();
}

template <std::optional<IdentityId> Saying::* who>
void write_name(const Corpus& corpus, const Saying& saying, ColumnBuilder& column) {
  saying.*who ? column.append(corpus.identity(*(saying.*who)).name) : column.append_null();
}

void write_voice(const Corpus&, const Saying& saying, ColumnBuilder& column) {
  column.append(label(saying.voice));
}

}  // namespace

std::span<const SayingField> voice_fields() {
  static constexpr std::array<SayingField, 3> kFields = {{
      {"voice", "writer, self in the person's own speech, or other in someone else's", ColumnType::text,
       write_voice},
      {"speaker_id", "The entity_id of whoever says it", ColumnType::integer, write_id<&Saying::speaker>},
      {"speaker", "That speaker's name", ColumnType::text, write_name<&Saying::speaker>},
  }};
  return kFields;
}

std::span<const SayingField> addressee_fields() {
  static constexpr std::array<SayingField, 2> kFields = {{
      {"addressee_id", "The entity_id of whom it is said to", ColumnType::integer,
       write_id<&Saying::addressee>},
      {"addressee", "That addressee's name", ColumnType::text, write_name<&Saying::addressee>},
  }};
  return kFields;
}

void add_columns(TableBuilder& table, std::span<const SayingField> fields, const Corpus& corpus,
                 std::span<const Saying> rows) {
  for (const SayingField& field : fields) {
    ColumnBuilder& column = table.add_empty(field.name, field.type);
    for (const Saying& row : rows) field.write(corpus, row, column);
  }
}

}  // namespace connote
