#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "corpus/corpus.h"
#include "questions/saying_table.h"
#include "table/builder.h"

namespace connote {

// A stored row, with what an export adds to it.
template <typename Row>
struct Resolved : Row {
  DocumentId document{};
  std::optional<IdentityId> person;
  std::string_view excerpt;  // The text between its offsets.
  Saying saying;
};

// An identity, with its counts in the selected documents.
struct EntityCount {
  IdentityId id{};
  std::size_t mentions = 0;
  std::size_t documents = 0;
};

// Lays rows out as the columns of an exported table, and keeps what each column means.
class ExportColumns {
 public:
  struct Meaning {
    std::string column;
    std::string_view text;
  };

  ExportColumns(const Corpus& corpus, Method method) : corpus_(corpus), method_(method) {}

  void add(std::span<const Resolved<DocumentRow>> rows);
  void add(std::span<const Resolved<SkippedRow>> rows);
  void add(std::span<const Resolved<BoilerplateRow>> rows);
  void add(std::span<const Resolved<SentenceRow>> rows);
  void add(std::span<const Resolved<TokenRow>> rows);
  void add(std::span<const Resolved<MentionRow>> rows);
  void add(std::span<const Resolved<EventRow>> rows);
  void add(std::span<const Resolved<QuoteRow>> rows);
  void add(std::span<const Resolved<DescriptorRow>> rows);
  void add(std::span<const EntityCount> rows);

  Table finish() { return table_.finish(); }
  std::span<const Meaning> meanings() const { return meanings_; }

 private:
  template <typename Rows, typename Cell>
  void column(std::string_view name, std::string_view meaning, const Rows& rows, Cell cell);
  template <typename Row>
  void stored(std::span<const Resolved<Row>> rows, std::initializer_list<std::string_view> only = {});
  template <typename Row>
  void sayings(std::span<const SayingField> fields, std::span<const Resolved<Row>> rows);
  template <typename Row>
  void score(std::string_view name, std::string_view meaning, std::span<const Resolved<Row>> rows,
             std::optional<Polarity> (Row::*of)() const);
  template <typename Row>
  void sections(std::span<const Resolved<Row>> rows);
  void identities(std::span<const std::optional<IdentityId>> people);

  const Corpus& corpus_;
  Method method_;
  TableBuilder table_;
  std::vector<Meaning> meanings_;
};

}  // namespace connote
