#include <fmt/format.h>
#include <tbb/parallel_for.h>

#include "connote/error.h"
#include "corpus/scan.h"
#include "scores/clusters.h"
#include "scores/roster.h"
#include "text/wording.h"
#include "words/claims.h"
#include "words/sources.h"

namespace connote {
namespace {

// A selected document's rows in one shard.
struct StoredText {
  DocumentId id{};
  std::string_view text;
  std::span<const SentenceRow> sentences;
  std::span<const Claim> claims;
};

struct ShardTexts {
  std::vector<SourceText> texts;
  std::vector<std::function<void()>> finishes;
};

class StudyTexts : public TextSource {
 public:
  StudyTexts(Study study, const Texts& texts, const TextQuery& query)
      : study_(std::move(study)),
        corpus_(study_.corpus()),
        by_(query.by.empty() ? std::nullopt : std::optional(find_column(corpus_, query.by))),
        selection_(select(corpus_, texts.filters, by_ ? std::span(&*by_, 1) : std::span<StudyColumn>())),
        around_(texts.around.value_or(Around::sentences)),
        on_progress_(texts.on_progress),
        notes_(selection_.notes) {
    if (query.by_person || texts.around || asks_about_people(texts) || selection_.tests_people ||
        is_by(ColumnScope::person) || asks_about_sayings()) {
      roster_.emplace(corpus_, selection_, texts.about, query.top);
      std::ranges::copy(roster_->notes(), std::back_inserter(notes_));
      pooled_ = query.pooled && roster_->subjects().size() > 1;
      if (pooled_) roster_->pool("Everyone");
    }
    places_ = {is_by(ColumnScope::place) ? by_ : std::nullopt, selection_.places};
    if (by_ && !places_.by && !is_by(ColumnScope::saying)) leave_out_missing();
    const auto copies = std::ranges::count_if(selection_.copy_of, &std::optional<DocumentId>::has_value);
    if (copies > 0)
      notes_.push_back(fmt::format("Left out as copies of others: {}.", counted(copies, "document")));
  }

  void read(const Prepare& prepare) override {
    const std::vector<const Shard*> shards = selected_shards(corpus_, selection_);
    std::size_t done = 0;
    run_in_order(shards.size(), [&](std::size_t at) -> std::function<void()> {
      return [&, at, read = read_shard(*shards[at], prepare)] {
        for (const std::function<void()>& finish : read->finishes) {
          if (finish) finish();
        }
        done += read->texts.size();
        if (on_progress_) on_progress_({.done = (at + 1.0) / shards.size(), .documents = done});
      };
    });
  }

  std::vector<std::string> subjects() const override {
    return roster_ ? column_of(roster_->subjects(), &Subject::name) : std::vector<std::string>();
  }

  void add_subject_columns(TableBuilder& table, std::span<const std::size_t> rows) const override {
    if (roster_ && !pooled_)
      roster_->add_columns(table, column_of(rows, [](std::size_t at) { return static_cast<SubjectId>(at); }));
  }

  std::string by() const override { return by_ ? by_->name : ""; }
  std::vector<std::string> notes() const override { return notes_; }

 private:
  bool is_by(ColumnScope scope) const { return by_ && by_->scope == scope; }

  bool asks_about_sayings() const { return selection_.sayings || is_by(ColumnScope::saying); }

  // That of `by` for a claim, or null if the claim is left out.
  const std::string* value_of(DocumentId document, const Claim& claim, const std::optional<Voices>& speech,
                              const std::string& of_document) const {
    if (speech) {
      Saying saying = speech->at(document, claim.head_start, claim.local_id);
      saying.status = claim.status;
      if (!selection_.has(saying)) return nullptr;
      if (is_by(ColumnScope::saying)) {
        const std::optional<std::size_t> position = by_->position_in(saying);
        return position ? &by_->values[*position] : nullptr;
      }
    }
    if (!is_by(ColumnScope::person)) return &of_document;
    const std::string& value = by_->values[index_of(corpus_.identity_of(document, claim.local_id))];
    return value.empty() ? nullptr : &value;
  }

  void leave_out_missing() {
    const bool of_people = is_by(ColumnScope::person);
    std::size_t missing = 0;
    for (std::size_t at = 0; at < by_->values.size(); ++at) {
      if (!by_->values[at].empty()) continue;
      missing +=
          of_people ? roster_->subject_of(static_cast<IdentityId>(at)).has_value() : selection_.documents[at];
      if (!of_people) selection_.documents[at] = false;
    }
    if (std::ranges::count(selection_.documents, true) == 0)
      throw InputError(fmt::format("Nothing selected has a {} to split by.", by_->name));
    std::ranges::copy(by_->notes, std::back_inserter(notes_));
    if (missing > 0)
      notes_.push_back(note_on_missing(
          by_->name, of_people ? counted(missing, "person", "people") : counted(missing, "document")));
  }

  std::shared_ptr<ShardTexts> read_shard(const Shard& shard, const Prepare& prepare) const {
    const auto documents = read_rows<DocumentRow>(shard, {"text"});
    const auto sentences = read_rows<SentenceRow>(shard);
    const auto claims = roster_ ? read_claims(corpus_, shard, around_) : Rows<Claim>();
    std::optional<Voices> speech;
    if (asks_about_sayings()) speech.emplace(corpus_, shard);
    std::vector<StoredText> stored;
    const auto find = [&](DocumentId id) -> StoredText& {
      return *std::ranges::lower_bound(stored, id, {}, &StoredText::id);
    };
    for_each_document<DocumentRow>(corpus_, selection_, documents.rows,
                                   [&](DocumentId id, auto rows) { stored.push_back({id, rows[0].text}); });
    for_each_document<SentenceRow>(corpus_, selection_, sentences.rows,
                                   [&](DocumentId id, auto rows) { find(id).sentences = rows; });
    for_each_document<Claim>(corpus_, selection_, claims.rows,
                             [&](DocumentId id, auto rows) { find(id).claims = rows; });
    auto read = std::make_shared<ShardTexts>();
    read->texts.resize(stored.size());
    read->finishes.resize(stored.size());
    tbb::parallel_for(std::size_t{0}, stored.size(), [&](std::size_t at) {
      SourceText& text = read->texts[at];
      fill(stored[at], speech, text);
      if (!text.portions.empty()) read->finishes[at] = prepare(text);
      if (!read->finishes[at]) text = {};
    });
    return read;
  }

  void fill(const StoredText& stored, const std::optional<Voices>& speech, SourceText& text) const {
    static const std::string kNoValue;
    const CorpusDocument& document = corpus_.document(stored.id);
    const std::string& value = is_by(ColumnScope::document) ? by_->values[index_of(stored.id)] : kNoValue;
    std::vector<OwnedSpan> owned;
    std::vector<CodePointSpan> names;
    for (const Claim& claim : stored.claims) {
      const IdentityId person = corpus_.identity_of(stored.id, claim.local_id);
      if (claim.only_refers && corpus_.identity(person).type == EntityType::person)
        names.push_back(claim.span);
      const std::optional<SubjectId> subject = roster_->subject_of(person);
      const std::string* own_value = subject ? value_of(stored.id, claim, speech, value) : nullptr;
      if (!own_value) continue;
      owned.push_back({index_of(*subject), own_value, claim.span, claim.only_refers});
      if ((*roster_)[*subject].is_pool) owned.back().person = index_of(person);
    }
    if (roster_ && owned.empty()) return;
    text = {index_of(stored.id),
            {.id = std::string(document.doc_id), .text = std::string(stored.text), .kind = document.kind}};
    Portioner portioner(text, document, places_, has_passages(corpus_, document));
    if (roster_)
      return add_owned_words(std::move(owned), names, around_ == Around::sentences, stored.sentences, text,
                             portioner);
    split_sentences(stored.sentences, text);
    portioner.add_all_sentences(value);
  }

  Study study_;
  const Corpus& corpus_;
  std::optional<StudyColumn> by_;
  Selection selection_;
  Around around_;
  std::function<void(const Progress&)> on_progress_;
  std::vector<std::string> notes_;
  std::optional<Roster> roster_;
  bool pooled_ = false;
  Places places_;
};

}  // namespace

std::unique_ptr<TextSource> open_study(const Study& study, const Texts& texts, const TextQuery& query) {
  return std::make_unique<StudyTexts>(study, texts, query);
}

}  // namespace connote
