#include "scores/observe.h"

#include <fmt/format.h>

#include <set>

#include "connote/error.h"
#include "corpus/scan.h"
#include "scores/intake.h"
#include "study/meaning.h"

namespace connote {
namespace {

// One pass over each table that some dimension needs.
class Observer {
 public:
  Observer(const Inquiry& inquiry, Detail detail, const std::function<void(const Observation&)>& visit)
      : inquiry_(inquiry),
        dimensions_(inquiry.scorer.dimensions()),
        detail_(detail),
        visit_(visit),
        intake_(dimensions_.size()),
        read_(inquiry.roster.rows_in(inquiry.selection)) {}

  const Intake& intake() const { return intake_; }

  void mentions() {
    const std::vector<std::size_t> each = with_basis(Basis::mention);
    const std::vector<std::size_t> first = with_basis(Basis::first_mention);
    const std::vector<std::size_t> quoted = with_basis(Basis::quotes_by_document);
    if (each.empty() && first.empty() && quoted.empty()) return;
    Columns columns = {"start", "end", "local_id", "sentiment_negative", "sentiment_positive"};
    if (detail_ == Detail::text) columns.emplace_back("mention");
    scan_rows<MentionRow>(
        columns, [&](DocumentId document, std::span<const MentionRow> rows, const Voices& speech) {
          std::set<IdentityId> seen;
          for (const MentionRow& row : rows) {
            std::optional<Observation> found =
                at(document, row.local_id, CodePointSpan{row.start, row.end}, speech.of(document, row));
            if (!found) continue;
            found->text = row.mention;
            emit_each(*found, each, [&](std::size_t dimension) {
              return dimensions_[dimension].is_total ? 1 : row.sentiment().expected();
            });
            if ((first.empty() && quoted.empty()) || !seen.insert(found->person).second) continue;
            found->by_document = true;
            const double length = inquiry_.corpus.document(document).length;
            for (const std::size_t dimension : first) emit(*found, dimension, row.start / length);
            // Someone who is never quoted counts too.
            for (const std::size_t dimension : quoted) emit(*found, dimension, 0);
          }
        });
  }

  void events() {
    const std::vector<std::size_t> wanted = with_basis(Basis::event);
    if (wanted.empty()) return;
    Columns columns = {"verb_start", "verb_end", "role", "local_id", "negated", "direct"};
    if (detail_ == Detail::text)
      columns.insert(columns.end(), {"lemma", "preposition", "mention", "start", "end"});
    for (const std::size_t dimension : wanted)
      std::ranges::copy(dimensions_[dimension].event_columns, std::back_inserter(columns));
    scan_rows<EventRow>(columns,
                        [&](DocumentId document, std::span<const EventRow> rows, const Voices& speech) {
                          for_each_run(rows, &EventRow::verb_start, [&](std::span<const EventRow> verb) {
                            for (const EventRow& row : verb)
                              event(document, verb, row, speech.of(document, row), wanted);
                          });
                        });
  }

  void quotes() const {
    const std::vector<std::size_t> each = with_basis(Basis::quote);
    const std::vector<std::size_t> totals = with_basis(Basis::direct_quote);
    const std::vector<std::size_t> means = with_basis(Basis::quotes_by_document);
    if (each.empty() && totals.empty() && means.empty()) return;
    scan_rows<QuoteRow>({"end", "words", "kind"}, [&](DocumentId document, std::span<const QuoteRow> rows,
                                                      const Voices& speech) {
      for (const QuoteRow& row : rows) {
        if (!row.local_id) continue;
        std::optional<Observation> found =
            at(document, *row.local_id, CodePointSpan{row.start, row.end}, speech.of(document, row));
        if (!found) continue;
        for (const std::size_t dimension : each) emit(*found, dimension, 1);
        if (row.kind != QuoteKind::direct) continue;
        for (const std::size_t dimension : totals) emit(*found, dimension, row.words);
        found->by_document = true;
        found->weight = 0;
        // A speaker in a script may have no mention, and then has no document to count.
        const Corpus& corpus = inquiry_.corpus;
        if (corpus.appearances_in(corpus.document(document))[*row.local_id].mentions == 0) continue;
        for (const std::size_t dimension : means) emit(*found, dimension, row.words);
      }
    });
  }

  void descriptors() {
    std::vector<std::size_t> wanted = with_basis(Basis::descriptor);
    for (std::size_t position = 0; position < dimensions_.size(); ++position) {
      if (dimensions_[position].of_descriptor) wanted.push_back(position);
    }
    if (wanted.empty()) return;
    const Columns columns = {"end",
                             "lemma",
                             "relation",
                             "head_start",
                             "power_negative",
                             "power_positive",
                             "agency_negative",
                             "agency_positive"};
    scan_rows<DescriptorRow>(
        columns, [&](DocumentId document, std::span<const DescriptorRow> rows, const Voices& speech) {
          for (const DescriptorRow& row : rows) {
            std::optional<Observation> found =
                at(document, row.local_id, CodePointSpan{row.start, row.end}, speech.of(document, row));
            if (!found) continue;
            found->text = row.lemma;
            found->descriptor = &row;
            emit_each(*found, wanted, [&](std::size_t dimension) {
              const auto& score = dimensions_[dimension].of_descriptor;
              return score ? score(row) : 1.0F;
            });
          }
        });
  }

  // The heads are linear, so weighting each document's score by its mentions scores the mean of all the
  // vectors.
  void meanings() const {
    const std::vector<std::size_t> wanted = with_basis(Basis::meaning);
    if (wanted.empty()) return;
    const Columns columns = {"local_id", "name", "mentions", "meaning", "meaning_scale"};
    scan<AppearanceRow>(inquiry_.corpus, inquiry_.selection, columns,
                        [&](DocumentId document, std::span<const AppearanceRow> rows) {
                          for (const AppearanceRow& row : rows) {
                            std::optional<Observation> found = at(document, row.local_id, std::nullopt, {});
                            if (!found || row.mentions == 0 || row.meaning.data.empty()) continue;
                            const Norms norms = inquiry_.scorer.norm_heads().score(
                                unpack_meaning(row.meaning.data, row.meaning_scale / row.mentions));
                            found->text = row.name;
                            found->by_document = true;
                            found->weight = row.mentions;
                            for (const std::size_t dimension : wanted)
                              emit(*found, dimension, found->weight * norms[dimensions_[dimension].norm]);
                          }
                        });
  }

 private:
  template <typename Row>
  void scan_rows(const Columns& columns,
                 const std::function<void(DocumentId, std::span<const Row>, const Voices&)>& visit) const {
    scan_with_speech<Row>(inquiry_.corpus, read_, columns, visit);
  }

  std::vector<std::size_t> with_basis(Basis basis) const {
    std::vector<std::size_t> positions;
    for (std::size_t position = 0; position < dimensions_.size(); ++position) {
      if (dimensions_[position].basis == basis) positions.push_back(position);
    }
    return positions;
  }

  // Nothing unless it is of a subject, in a selected place and voice.
  std::optional<Observation> at(DocumentId document, std::uint32_t local_id,
                                std::optional<CodePointSpan> span, const Saying& saying) const {
    const IdentityId person = inquiry_.corpus.identity_of(document, local_id);
    const std::optional<SubjectId> subject = inquiry_.roster.subject_of(person);
    if (!subject || !inquiry_.selection.has(saying) ||
        (span && !inquiry_.selection.has_place(inquiry_.corpus.document(document), span->begin)))
      return std::nullopt;
    return Observation{
        .document = document, .person = person, .subject = *subject, .span = span, .saying = saying};
  }

  void event(DocumentId document, std::span<const EventRow> verb, const EventRow& row, const Saying& saying,
             std::span<const std::size_t> wanted) {
    std::optional<Observation> found =
        at(document, row.local_id, CodePointSpan{row.verb_start, row.verb_end}, saying);
    if (!found) return;
    found->text = row.mention;
    found->event = &row;
    found->verb = verb;
    emit_each(*found, wanted, [&](std::size_t position) -> std::optional<float> {
      const Dimension& dimension = dimensions_[position];
      if (!inquiry_.scorer.takes(row, dimension, inquiry_.selection.asks_status)) {
        intake_.unreal += dimension.is_total && inquiry_.scorer.takes(row, dimension, true);
        return std::nullopt;
      }
      const std::optional<float> value = dimension.of_event ? dimension.of_event(verb, row) : 1.0F;
      ++intake_.taken[position];
      intake_.scored[position] += value.has_value();
      return value;
    });
  }

  // Emits one row's value on each dimension that has one. A count takes every voice.
  template <typename ValueOn>
  void emit_each(Observation& found, std::span<const std::size_t> wanted, ValueOn value_on) {
    const bool is_left_out = found.saying.voice == Voice::self && inquiry_.scorer.leaves_out_self() &&
                             !inquiry_.selection.asks_voice;
    bool has_score = false;
    for (const std::size_t dimension : wanted) {
      const std::optional<float> value = value_on(dimension);
      if (!value) continue;
      has_score |= !dimensions_[dimension].is_total;
      if (dimensions_[dimension].is_total || !is_left_out) emit(found, dimension, *value);
    }
    intake_.voices[index_of(found.saying.voice)] += has_score;
  }

  void emit(Observation& observation, std::size_t dimension, double value) const {
    observation.dimension = dimension;
    observation.value = value;
    visit_(observation);
  }

  const Inquiry& inquiry_;
  std::span<const Dimension> dimensions_;
  Detail detail_;
  const std::function<void(const Observation&)>& visit_;
  Intake intake_;
  Selection read_;  // Whose rows are worth reading.
};

}  // namespace

void refuse_whole_document_dimensions(const Scorer& scorer) {
  for (const Dimension& dimension : scorer.dimensions()) {
    if (dimension.basis == Basis::meaning || dimension.basis == Basis::first_mention ||
        dimension.basis == Basis::quotes_by_document) {
      throw InputError(fmt::format(
          "{} is measured on whole documents, so it cannot be split by section, part, voice or status.",
          dimension.name));
    }
  }
}

std::vector<std::string> Inquiry::observe(Detail detail,
                                          const std::function<void(const Observation&)>& visit) const {
  if (selection.places || selection.sayings) refuse_whole_document_dimensions(scorer);
  Observer observer(*this, detail, visit);
  observer.mentions();
  observer.events();
  observer.quotes();
  observer.descriptors();
  observer.meanings();
  return observer.intake().notes(*this);
}

std::vector<std::string> Inquiry::notes() const {
  std::vector<std::string> all = selection.notes;
  std::ranges::copy(roster.notes(), std::back_inserter(all));
  std::ranges::copy(scorer.notes(), std::back_inserter(all));
  return all;
}

std::optional<Weighting> Inquiry::weighting(SubjectId subject) const {
  if (!roster[subject].is_pool) return std::nullopt;
  return scorer.weight() == Weight::people ? Weighting::people : Weighting::observations;
}

Inquiry make_inquiry(const Scorer& scorer, const Question& question, std::size_t top,
                     std::span<const StudyColumn> by) {
  const Corpus& corpus = scorer.corpus();
  Selection selection = select(corpus, question.filters, by);
  const bool of_speakers = std::ranges::all_of(scorer.dimensions(), counts_speech);
  Roster roster(corpus, selection, question.subjects, top, of_speakers);
  return {corpus, std::move(selection), std::move(roster), scorer};
}

}  // namespace connote
