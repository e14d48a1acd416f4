#pragma once

#include "corpus/saying.h"
#include "table/builder.h"

namespace connote {

// A column that shows a part of each Saying.
struct SayingField {
  std::string_view name;
  std::string_view meaning;
  ColumnType type = ColumnType::text;
  void (*write)(const Corpus&, const Saying&, ColumnBuilder&) = nullptr;
};

// voice, speaker_id and speaker.
std::span<const SayingField> voice_fields();
// addressee_id and addressee.
std::span<const SayingField> addressee_fields();

void add_columns(TableBuilder& table, std::span<const SayingField> fields, const Corpus& corpus,
                 std::span<const Saying> rows);

}  // namespace connote
