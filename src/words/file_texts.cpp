#include <fmt/format.h>
#include <tbb/parallel_pipeline.h>
#include <tbb/task_arena.h>

#include <deque>

#include "connote/error.h"
#include "read/lines.h"
#include "read/metadata.h"
#include "read/reader.h"
#include "study/cast_scope.h"
#include "text/wording.h"
#include "text/words.h"
#include "words/file_columns.h"
#include "words/sources.h"

namespace connote {
namespace {

constexpr std::size_t kBatchBytes = 64 << 10;
constexpr std::size_t kMostUnreadNotes = 10;

// A document on its way through, which must stay where it is, as `stored` points into it.
struct Pending {
  SourceText text;
  CorpusDocument stored;
  std::string value;
  std::function<void()> finish;
};

struct Batch {
  std::deque<Pending> documents;
  double progress = 0;
};

// What a study would know of the document, so that its columns mean the same. Counting words takes a pass.
CorpusDocument as_stored(const Document& document, bool counts_words) {
  CorpusDocument stored{{.doc_id = document.id, .kind = document.kind}};
  if (counts_words || document.text.size() > kLongWorkWords) stored.words = count_words(document.text);
  const std::string_view work = metadata_value(document, "work");
  stored.date = metadata_value(document, "date");
  stored.work = work.empty() ? stored.doc_id : work;
  stored.own_cast = has_own_cast(CastScope::automatic, document.kind, stored.words, !work.empty());
  return stored;
}

void add_places(const Document& document, CorpusDocument& stored) {
  const OffsetIndex offsets(document.text);
  stored.length = offsets.code_points({0, static_cast<std::uint32_t>(document.text.size())}).end;
  for (const Section& section : document.sections) {
    const auto [start, end] = offsets.code_points(section.span);
    stored.sections.push_back(
        {document.id, static_cast<std::uint32_t>(stored.sections.size() + 1), start, end});
  }
}

// With each part as one sentence.
Segmentation segment_words(std::string_view text, std::span<const ByteSpan> parts) {
  constexpr std::size_t kBytesPerWord = 4;
  Segmentation result;
  result.words.reserve(text.size() / kBytesPerWord);
  for (const ByteSpan part : parts) {
    const auto first = static_cast<std::uint32_t>(result.words.size());
    split_words(text, part, result.words);
    const WordRange words{first, static_cast<std::uint32_t>(result.words.size())};
    if (words.size() > 0) result.sentences.push_back({words, true});
  }
  return result;
}

class FileTexts : public TextSource {
 public:
  FileTexts(const Texts& texts, const TextQuery& query)
      : query_(query),
        columns_(texts.filters.where, query.by),
        reader_(texts.inputs, texts.read, Checks::on_the_way),
        on_progress_(texts.on_progress) {}

  void read(const Prepare& prepare) override {
    // The batches are owned here, as TBB does not destroy what waits in a pipeline when a stage throws.
    std::vector<std::shared_ptr<Batch>> live(4 * tbb::this_task_arena::max_concurrency());
    std::size_t count = 0;
    const auto next = [&](tbb::flow_control& flow) {
      Batch* batch = (live[count++ % live.size()] = next_batch()).get();
      if (batch->documents.empty()) flow.stop();
      return batch;
    };
    const auto process = [&](Batch* batch) {
      for (Pending& pending : batch->documents) {
        split(pending);
        if (!pending.text.portions.empty()) pending.finish = prepare(pending.text);
      }
      return batch;
    };
    const auto finish = [&](const Batch* batch) {
      for (const Pending& pending : batch->documents) {
        if (pending.finish) pending.finish();
      }
      if (on_progress_)
        on_progress_({.done = batch->progress, .documents = batch->documents.back().text.number + 1});
    };
    tbb::parallel_pipeline(live.size(),
                           tbb::make_filter<void, Batch*>(tbb::filter_mode::serial_in_order, next) &
                               tbb::make_filter<Batch*, Batch*>(tbb::filter_mode::parallel, process) &
                               tbb::make_filter<Batch*, void>(tbb::filter_mode::serial_in_order, finish));
    if (read_ == 0)
      throw InputError(
          fmt::format("The input has no document to read. {}", listed(unread_, kMostUnreadNotes)));
    columns_.check();
  }

  std::string by() const override { return columns_.by(); }

  std::vector<std::string> notes() const override {
    std::vector<std::string> notes(unread_.begin(),
                                   unread_.begin() + std::min(unread_.size(), kMostUnreadNotes));
    if (unread_.size() > notes.size())
      notes.push_back(fmt::format("In all, {} could not be read. `connote extract` names each.",
                                  counted(unread_.size(), "document")));
    std::ranges::move(reader_.warnings(), std::back_inserter(notes));
    std::ranges::move(columns_.notes(), std::back_inserter(notes));
    return notes;
  }

 private:
  std::shared_ptr<Batch> next_batch() {
    auto batch = std::make_shared<Batch>();
    for (std::size_t bytes = 0; bytes < kBatchBytes;) {
      std::optional<ReadResult> result = reader_.next();
      if (!result) break;
      if (const auto* failure = std::get_if<Unread>(&*result)) {
        unread_.push_back(fmt::format("{}: {}", failure->source, failure->reason));
        continue;
      }
      Pending& pending =
          batch->documents.emplace_back(Pending{{read_++, std::get<Document>(std::move(*result))}});
      const Document& document = pending.text.document;
      pending.stored = as_stored(document, columns_.uses("words"));
      if (const std::optional<std::string> value = columns_.admit(document, pending.stored);
          value && (!query_.wants || columns_.places().by || query_.wants(*value))) {
        pending.value = *value;
        bytes += document.text.size();
      } else {
        batch->documents.pop_back();
      }
    }
    batch->progress = reader_.progress();
    return batch;
  }

  void split(Pending& pending) const {
    const Document& document = pending.text.document;
    const Places& places = columns_.places();
    const std::vector<ByteSpan> parts = document.passages
                                            ? column_of(*document.passages, &Passage::span)
                                            : std::vector{span_of(document.text, document.text)};
    const bool needs_sentences = query_.needs_sentences || places.by || places.pass;
    pending.text.segmentation =
        needs_sentences ? segment(document.text, parts) : segment_words(document.text, parts);
    if (pending.stored.own_cast || places.by || places.pass) add_places(document, pending.stored);
    Portioner(pending.text, pending.stored, places, pending.stored.own_cast).add_all_sentences(pending.value);
  }

  TextQuery query_;
  FileColumns columns_;
  DocumentReader reader_;
  std::function<void(const Progress&)> on_progress_;
  std::size_t read_ = 0;
  std::vector<std::string> unread_;
};

}  // namespace

std::unique_ptr<TextSource> open_files(const Texts& texts, const TextQuery& query) {
  if (asks_about_people(texts) || texts.around || query.by_person || !texts.filters.mentioning.empty()) {
    throw InputError(
        "Only a study knows who is who. Make one with `connote analyze INPUT -o STUDY`, and name that in "
        "place of the files.");
  }
  return std::make_unique<FileTexts>(texts, query);
}

}  // namespace connote
