#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "pipeline/store.h"
#include "read/reader.h"
#include "study/digest.h"

namespace connote {

// The documents of one shard.
struct ShardInput {
  Shard shard;
  std::vector<Analysed> documents;
  std::size_t bytes = 0;
  double share = 0;  // Of the whole input.
};

// Cuts the input into shards. The cuts depend on the input alone, so every run makes the same ones.
class Batches {
 public:
  Batches(DocumentReader& reader, std::filesystem::path study) : reader_(reader), study_(std::move(study)) {}

  // Nothing at the end.
  std::optional<ShardInput> next();

  // Of the batches so far.
  std::size_t count() const { return count_; }
  std::string hash() const { return digest_.hex(); }

 private:
  DocumentReader& reader_;
  std::filesystem::path study_;
  std::size_t count_ = 0;
  double read_ = 0;
  Digest digest_;
};

}  // namespace connote
