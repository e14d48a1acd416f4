#include "pipeline/batches.h"

namespace connote {
namespace {

// A few seconds of work, which is all that a killed run loses of each shard in progress.
constexpr std::size_t kShardBytes = std::size_t{1} << 20;
constexpr std::size_t kShardDocuments = 2000;

Analysed pending(ReadResult result) {
  if (auto* document = std::get_if<Document>(&result)) return {std::move(*document)};
  auto& unread = std::get<Unread>(result);
  return {.document = {std::move(unread.id), std::move(unread.source)},
          .skip_reason = std::move(unread.reason)};
}

// The source is left out, as it changes with the folder that a run starts in. Returns the bytes that it took.
std::size_t add_to(Digest& digest, const Document& document) {
  digest.add(document.id).add(document.text).add(std::to_string(static_cast<int>(document.kind)));
  std::size_t bytes = document.text.size();
  for (const auto& [column, value] : document.metadata) {
    digest.add(column).add(value);
    bytes += value.size();
  }
  return bytes;
}

}  // namespace

std::optional<ShardInput> Batches::next() {
  ShardInput batch;
  Digest digest;
  for (std::size_t held = 0; held < kShardBytes && batch.documents.size() < kShardDocuments;) {
    std::optional<ReadResult> result = reader_.next();
    if (!result) break;
    const Document& document = batch.documents.emplace_back(pending(std::move(*result))).document;
    held += add_to(digest, document);
    batch.bytes += document.text.size();
  }
  if (batch.documents.empty()) return std::nullopt;
  batch.shard = {study_, count_++, digest.hex()};
  batch.share = reader_.progress() - read_;
  read_ += batch.share;
  digest_.add(batch.shard.digest);
  return batch;
}

}  // namespace connote
