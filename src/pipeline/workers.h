#pragma once

#include <atomic>
#include <functional>
#include <mutex>
#include <optional>
#include <string>

#include "connote/analyze.h"
#include "pipeline/batches.h"
#include "pipeline/copies.h"
#include "read/boilerplate/repeats.h"
#include "study/manifest.h"
#include "text/annotation.h"

namespace connote {

// Takes each further share of a document that has been read, if it is set.
using OnRead = std::function<void(double)>;
using Annotate = std::function<Annotation(const Document&, const OnRead&)>;

// Annotates shards and stores them, on all threads. A document on which `annotate` throws is set aside.
class Workers {
 public:
  // Of the options it uses `threads` and `on_progress`. All three must outlive it.
  Workers(const AnalyzeOptions& options, const Manifest& manifest, const Annotate& annotate)
      : options_(options), manifest_(manifest), annotate_(annotate) {}

  // Works on what `next` gives, until that is nothing. It is called from any thread, one call at a time.
  // `repeats` are those of find_repeats.
  void run(const std::function<std::optional<ShardInput>()>& next, std::vector<std::uint64_t> repeats = {});

  // Adds a sketch of each document, for find_repeats.
  void sketch(const ShardInput& batch, std::vector<ArticleSketch>& sketches) const;

  // Says before the run that the batch is part of it, so that a text that comes twice is analysed once.
  void expect(const ShardInput& batch);

  // Adds to the progress, and reports it.
  void advance(const Progress& step);

  // Whether any document was analysed and not set aside.
  bool has_documents() const { return has_documents_; }
  // The source of the input's first document, and why it was set aside.
  const std::string& first_skipped() const { return first_skipped_; }

 private:
  int threads() const;
  void process(ShardInput& batch);
  void analyse(Analysed& analysed, double share);
  void commit(const ShardInput& batch) const;
  void unless_failed(const std::function<void()>& step);

  const AnalyzeOptions& options_;
  const Manifest& manifest_;
  const Annotate& annotate_;
  std::optional<Boilerplate> boilerplate_;
  Copies copies_;
  std::mutex mutex_;
  Progress progress_;
  std::atomic<bool> has_documents_ = false;
  std::string first_skipped_;
  std::atomic<bool> failed_ = false;
  std::exception_ptr failure_;
};

}  // namespace connote
