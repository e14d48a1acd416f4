#pragma once

#include <span>
#include <string>
#include <vector>

#include "connote/texts.h"
#include "corpus/corpus.h"
#include "study/rows.h"
#include "study/shard.h"
#include "words/sources.h"

namespace connote {

// Words of a document that belong to one of those who appear in it.
struct Claim {
  std::string_view doc_id;
  CodePointSpan span;
  std::uint32_t local_id = 0;
  bool only_refers = false;  // A name or pronoun, which says nothing of them.
  std::uint32_t head_start = span.begin;
  std::optional<Status> status;
};

// In the order of the shard's documents. For Around::sentences they are the mentions.
Rows<Claim> read_claims(const Corpus& corpus, const Shard& shard, Around around);

// A claim of someone who is asked about.
struct OwnedSpan {
  std::size_t subject = 0;
  const std::string* value = nullptr;
  CodePointSpan span;
  bool only_refers = false;
  std::optional<std::uint32_t> person;  // If the subject is a pool.
};

// Splits some of a text's sentences into words.
void split_sentences(std::span<const SentenceRow> sentences, SourceText& text);

// Splits the sentences that the spans touch, and gives each subject its words. With `whole_sentences` those
// are all of each sentence, but for its own spans that only refer and for `names`.
void add_owned_words(std::vector<OwnedSpan> spans, std::span<const CodePointSpan> names, bool whole_sentences,
                     std::span<const SentenceRow> sentences, SourceText& text, Portioner& portioner);

}  // namespace connote
