#include "pipeline/batches.h"

#include "text/digest.h"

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

// The source is left out, as it changes with the folder that a run starts in.
void add_to(Digest& digest, const Document& document) {
  digest.add(document.id).add(document.text).add(std::to_string(static_cast<int>(document.kind)));
  for (const auto& [column, value] : document.metadata) digest.add(column).add(value);
}

}  // namespace

std::size_t weight_of(const ReadResult& result) {
  const auto* document = std::get_if<Document>(&result);
  if (document == nullptr) return 0;
  std::size_t bytes = document->text.size();
  for (const auto& field : document->metadata) bytes += field.second.size();
  return bytes;
}

bool is_full(std::size_t documents, std::size_t weight) {
  return documents >= kShardDocuments || weight >= kShardBytes;
}

std::optional<ShardInput> fill_shard(const std::filesystem::path& study, std::size_t number,
                                     const std::function<std::optional<ReadResult>()>& next) {
  ShardInput batch;
  Digest digest;
  while (!is_full(batch.documents.size(), batch.weight)) {
    std::optional<ReadResult> result = next();
    if (!result) break;
    batch.weight += weight_of(*result);
    const Document& document = batch.documents.emplace_back(pending(std::move(*result))).document;
    add_to(digest, document);
    batch.bytes += document.text.size();
  }
  if (batch.documents.empty()) return std::nullopt;
  batch.shard = {study, number, digest.hex()};
  return batch;
}

std::optional<ShardInput> Batches::next() {
  std::optional<ShardInput> batch = fill_shard(study_, digests_.size(), [&] {
    std::optional<ReadResult> result = reader_.next();
    while (result && admit_ && !admit_(*result)) result = reader_.next();
    return result;
  });
  if (!batch) return std::nullopt;
  batch->share = reader_.progress() - read_;
  read_ += batch->share;
  digests_.push_back(batch->shard.digest);
  return batch;
}

}  // namespace connote
