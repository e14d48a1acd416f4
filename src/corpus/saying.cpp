#include "corpus/saying.h"

#include <fmt/format.h>

#include <array>

#include "corpus/scan.h"

namespace connote {

std::span<const std::string_view> labels(Voice) {
  static constexpr std::array<std::string_view, 3> kNames = {"writer", "self", "other"};
  return kNames;
}

Voices::Voices(const Corpus& corpus, const Shard& shard) : corpus_(&corpus) {
  const Rows<QuoteRow> read =
      read_corrected<QuoteRow>(corpus, shard, {"start", "end", "local_id", "kind", "addressee_local_id"});
  const std::span<const CorpusDocument> documents = corpus.documents_in(shard.number);
  first_document_ = documents.data() - corpus.documents().data();
  quotes_.reserve(read.rows.size());
  for_each_run<QuoteRow>(read.rows, &QuoteRow::doc_id, [&](std::span<const QuoteRow> rows) {
    const DocumentId document = corpus.document_named(rows[0].doc_id);
    const auto who = [&](std::optional<std::uint32_t> local_id) {
      return local_id ? std::optional(corpus.identity_of(document, *local_id)) : std::nullopt;
    };
    starts_.resize(std::min(index_of(document) - first_document_, documents.size()) + 1, quotes_.size());
    for (const QuoteRow& row : rows) {
      quotes_.push_back(
          {{row.start, row.end}, {Voice::other, who(row.local_id), who(row.addressee_local_id), row.kind}});
    }
  });
  starts_.resize(documents.size() + 1, quotes_.size());
}

Saying Voices::at(DocumentId document, std::uint32_t offset, std::optional<std::uint32_t> local_id) const {
  const std::size_t position = index_of(document) - first_document_;
  const std::span own(quotes_.data() + starts_.at(position), quotes_.data() + starts_.at(position + 1));
  const auto after =
      std::ranges::upper_bound(own, offset, {}, [](const Spoken& quote) { return quote.span.begin; });
  if (after == own.begin() || offset >= after[-1].span.end) return {};
  Saying saying = after[-1].saying;
  if (local_id && saying.speaker == corpus_->identity_of(document, *local_id)) saying.voice = Voice::self;
  return saying;
}

std::string first_format_note(std::string_view lacks) {
  return fmt::format("This study is of format 1, which {}. Analyze its text into a new folder for that.",
                     lacks);
}

}  // namespace connote
