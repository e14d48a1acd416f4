#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "pipeline/store.h"
#include "read/reader.h"

namespace connote {

// The documents of one shard.
struct ShardInput {
  Shard shard;
  std::vector<Analysed> documents;
  std::size_t bytes = 0;   // Of text.
  std::size_t weight = 0;  // Of text and metadata.
  double share = 0;        // Of the run's work.
};

// The bytes that a document adds to a shard.
std::size_t weight_of(const ReadResult& result);

// Whether a shard ends here. That depends on the input alone, so every run makes the same cuts.
bool is_full(std::size_t documents, std::size_t weight);

// Takes documents from `next` until the shard is full or they end. Nothing if there were none.
std::optional<ShardInput> fill_shard(const std::filesystem::path& study, std::size_t number,
                                     const std::function<std::optional<ReadResult>()>& next);

// Whether a run takes a document. Unset means all.
using Admit = std::function<bool(const ReadResult&)>;

// Cuts the input into shards.
class Batches {
 public:
  Batches(DocumentReader& reader, std::filesystem::path study, Admit admit = {})
      : reader_(reader), study_(std::move(study)), admit_(std::move(admit)) {}

  // Nothing at the end.
  std::optional<ShardInput> next();

  // Of the batches so far.
  std::span<const std::string> digests() const { return digests_; }

 private:
  DocumentReader& reader_;
  std::filesystem::path study_;
  Admit admit_;
  double read_ = 0;
  std::vector<std::string> digests_;
};

}  // namespace connote
