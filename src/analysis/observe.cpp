#include "analysis/observe.h"

#include <fmt/format.h>

#include <set>

#include "analysis/scan.h"
#include "connote/error.h"
#include "study/meaning.h"

namespace connote {
namespace {

// One pass over each table that some dimension needs.
class Observer {
 public:
  Observer(const Inquiry& inquiry, Detail detail, const std::function<void(const Observation&)>& visit)
      : inquiry_(inquiry), dimensions_(inquiry.scorer.dimensions()), detail_(detail), visit_(visit) {}

  void mentions() const {
    const std::vector<std::size_t> each = with_basis(Basis::mention);
    const std::vector<std::size_t> first = with_basis(Basis::first_mention);
    const std::vector<std::size_t> quoted = with_basis(Basis::quotes_by_document);
    if (each.empty() && first.empty() && quoted.empty()) return;
    Columns columns = {"start", "end", "local_id", "sentiment_negative", "sentiment_positive"};
    if (detail_ == Detail::text) columns.emplace_back("mention");
    scan_rows<MentionRow>(columns, [&](DocumentId document, std::span<const MentionRow> rows) {
      std::set<IdentityId> seen;
      for (const MentionRow& row : rows) {
        std::optional<Observation> found = at(document, row.local_id, CodePointSpan{row.start, row.end});
        if (!found) continue;
        found->text = row.mention;
        for (const std::size_t dimension : each) {
          emit(*found, dimension, dimensions_[dimension].is_total ? 1 : row.sentiment().expected());
        }
        if ((first.empty() && quoted.empty()) || !seen.insert(found->person).second) continue;
        found->by_document = true;
        const double length = inquiry_.corpus.document(document).length;
        for (const std::size_t dimension : first) emit(*found, dimension, row.start / length);
        // Someone who is never quoted counts too.
        for (const std::size_t dimension : quoted) emit(*found, dimension, 0);
      }
    });
  }

  void events() const {
    const std::vector<std::size_t> wanted = with_basis(Basis::event);
    if (wanted.empty()) return;
    Columns columns = {"verb_start", "verb_end", "role", "local_id", "negated", "direct"};
    if (detail_ == Detail::text)
      columns.insert(columns.end(), {"lemma", "preposition", "mention", "start", "end"});
    for (const std::size_t dimension : wanted)
      std::ranges::copy(dimensions_[dimension].event_columns, std::back_inserter(columns));
    scan_rows<EventRow>(columns, [&](DocumentId document, std::span<const EventRow> rows) {
      for_each_run(rows, &EventRow::verb_start, [&](std::span<const EventRow> verb) {
        for (const EventRow& row : verb) event(document, verb, row, wanted);
      });
    });
  }

  void quotes() const {
    const std::vector<std::size_t> totals = with_basis(Basis::quote);
    const std::vector<std::size_t> means = with_basis(Basis::quotes_by_document);
    if (totals.empty() && means.empty()) return;
    scan_rows<QuoteRow>({}, [&](DocumentId document, std::span<const QuoteRow> rows) {
      for (const QuoteRow& row : rows) {
        std::optional<Observation> found =
            row.local_id ? at(document, *row.local_id, CodePointSpan{row.start, row.end}) : std::nullopt;
        if (!found) continue;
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

  void descriptors() const {
    std::vector<std::size_t> wanted = with_basis(Basis::descriptor);
    for (std::size_t position = 0; position < dimensions_.size(); ++position) {
      if (dimensions_[position].of_descriptor) wanted.push_back(position);
    }
    if (wanted.empty()) return;
    scan_rows<DescriptorRow>({}, [&](DocumentId document, std::span<const DescriptorRow> rows) {
      for (const DescriptorRow& row : rows) {
        std::optional<Observation> found = at(document, row.local_id, CodePointSpan{row.start, row.end});
        if (!found) continue;
        found->text = row.lemma;
        found->descriptor = &row;
        for (const std::size_t dimension : wanted) {
          const auto& score = dimensions_[dimension].of_descriptor;
          if (const std::optional<float> value = score ? score(row.lemma) : 1.0F)
            emit(*found, dimension, *value);
        }
      }
    });
  }

  // The heads are linear, so weighting each document's score by its mentions scores the mean of all the
  // vectors.
  void meanings() const {
    const std::vector<std::size_t> wanted = with_basis(Basis::meaning);
    if (wanted.empty()) return;
    const Columns columns = {"local_id", "name", "mentions", "meaning", "meaning_scale"};
    scan_rows<AppearanceRow>(columns, [&](DocumentId document, std::span<const AppearanceRow> rows) {
      for (const AppearanceRow& row : rows) {
        std::optional<Observation> found = at(document, row.local_id, std::nullopt);
        if (!found || row.mentions == 0 || row.meaning.data.empty()) continue;
        const Affect affect = inquiry_.scorer.affect_heads().score(
            unpack_meaning(row.meaning.data, row.meaning_scale / row.mentions));
        found->text = row.name;
        found->by_document = true;
        found->weight = row.mentions;
        for (const std::size_t dimension : wanted)
          emit(*found, dimension, found->weight * affect[dimensions_[dimension].affect]);
      }
    });
  }

 private:
  template <typename Row>
  void scan_rows(const Columns& columns,
                 const std::function<void(DocumentId, std::span<const Row>)>& visit) const {
    scan<Row>(inquiry_.corpus, inquiry_.selection, columns, visit);
  }

  std::vector<std::size_t> with_basis(Basis basis) const {
    std::vector<std::size_t> positions;
    for (std::size_t position = 0; position < dimensions_.size(); ++position) {
      if (dimensions_[position].basis == basis) positions.push_back(position);
    }
    return positions;
  }

  // Nothing unless it is of a subject, in a selected place.
  std::optional<Observation> at(DocumentId document, std::uint32_t local_id,
                                std::optional<CodePointSpan> span) const {
    const IdentityId person = inquiry_.corpus.identity_of(document, local_id);
    const std::optional<SubjectId> subject = inquiry_.roster.subject_of(person);
    if (!subject || (span && !inquiry_.selection.has_place(inquiry_.corpus.document(document), span->begin)))
      return std::nullopt;
    return Observation{.document = document, .person = person, .subject = *subject, .span = span};
  }

  void event(DocumentId document, std::span<const EventRow> verb, const EventRow& row,
             std::span<const std::size_t> wanted) const {
    if (!inquiry_.scorer.takes(row)) return;
    std::optional<Observation> found =
        at(document, row.local_id, CodePointSpan{row.verb_start, row.verb_end});
    if (!found) return;
    found->text = row.mention;
    found->event = &row;
    found->verb = verb;
    for (const std::size_t dimension : wanted) {
      const auto& score = dimensions_[dimension].of_event;
      if (const std::optional<float> value = score ? score(verb, row) : 1.0F) emit(*found, dimension, *value);
    }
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
};

}  // namespace

void refuse_whole_document_dimensions(const Scorer& scorer) {
  for (const Dimension& dimension : scorer.dimensions()) {
    if (dimension.basis == Basis::meaning || dimension.basis == Basis::first_mention ||
        dimension.basis == Basis::quotes_by_document) {
      throw InputError(fmt::format(
          "{} is measured on whole documents, so it cannot be split by section or part.", dimension.name));
    }
  }
}

void Inquiry::observe(Detail detail, const std::function<void(const Observation&)>& visit) const {
  if (selection.places) refuse_whole_document_dimensions(scorer);
  const Observer observer(*this, detail, visit);
  observer.mentions();
  observer.events();
  observer.quotes();
  observer.descriptors();
  observer.meanings();
}

std::vector<std::string> Inquiry::notes() const {
  std::vector<std::string> all = selection.notes;
  std::ranges::copy(roster.notes(), std::back_inserter(all));
  std::ranges::copy(scorer.notes(), std::back_inserter(all));
  return all;
}

Inquiry make_inquiry(const Scorer& scorer, const Question& question, std::size_t top, const StudyColumn* by) {
  const Corpus& corpus = scorer.corpus();
  Selection selection = select(corpus, question.filters, by);
  Roster roster(corpus, selection, question.subjects, top);
  return {corpus, std::move(selection), std::move(roster), scorer};
}

}  // namespace connote
