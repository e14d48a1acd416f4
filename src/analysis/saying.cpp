#include "analysis/saying.h"

#include <fmt/format.h>

#include <array>

namespace connote {

std::span<const std::string_view> labels(Voice) {
  static constexpr std::array<std::string_view, 3> kNames = {"writer", "self", "other"};
  return kNames;
}

Speech::Speech(const Corpus& corpus, const Shard& shard) : corpus_(&corpus) {
  const Rows<QuoteRow> read =
      read_rows<QuoteRow>(shard, {"start", "end", "local_id", "kind", "addressee_local_id"});
  for (const QuoteRow& row : read.rows) {
    const DocumentId document = corpus.document_named(row.doc_id);
    const auto who = [&](std::optional<std::uint32_t> local_id) {
      return local_id ? std::optional(corpus.identity_of(document, *local_id)) : std::nullopt;
    };
    quotes_.push_back({document,
                       {row.start, row.end},
                       {Voice::other, who(row.local_id), who(row.addressee_local_id), row.kind}});
  }
}

Saying Speech::at(DocumentId document, std::uint32_t offset, std::optional<std::uint32_t> local_id) const {
  const auto after = std::ranges::upper_bound(
      quotes_, std::pair(document, offset), {},
      [](const Spoken& quote) { return std::pair(quote.document, quote.span.begin); });
  if (after == quotes_.begin() || after[-1].document != document || offset >= after[-1].span.end) return {};
  Saying saying = after[-1].saying;
  if (local_id && saying.speaker == corpus_->identity_of(document, *local_id)) saying.voice = Voice::self;
  return saying;
}

std::string first_format_note(std::string_view lacks) {
  return fmt::format("This study is of format 1, which {}. Analyze its text into a new folder for that.",
                     lacks);
}

}  // namespace connote
