#include <fmt/format.h>

#include <cmath>
#include <deque>
#include <map>

#include "connote/error.h"
#include "corpus/excerpts.h"
#include "questions/portrayal.h"
#include "questions/saying_table.h"
#include "scores/observe.h"
#include "text/unicode.h"
#include "text/wording.h"

namespace connote {
namespace {

constexpr std::size_t kMostSummaries = 12;

struct Row {
  SubjectId subject{};
  IdentityId person{};
  std::size_t dimension = 0;
  TextPlace place;
  float score = 0;
  double contribution = 0;
  std::string mention;
  std::string word;
  std::string_view role;
  Saying saying;
};

// The rows behind one number.
struct Account {
  std::deque<Row> rows;
  std::map<IdentityId, double> weights;
};

using Accounts = std::map<std::pair<SubjectId, std::size_t>, Account>;

Row row_of(const Observation& found) {
  Row row = {.subject = found.subject,
             .person = found.person,
             .dimension = found.dimension,
             .place = {found.document, found.span.value_or(CodePointSpan{})},
             .score = static_cast<float>(found.value / std::max(found.weight, 1.0)),
             .contribution = found.value,
             .saying = found.saying};
  (found.descriptor ? row.word : row.mention) = found.text;
  if (found.descriptor) row.role = label(found.descriptor->relation);
  if (found.event) {
    row.word = found.event->lemma;
    if (!found.event->preposition.empty()) row.word.append(" ").append(found.event->preposition);
    row.role = label(found.event->role);
  }
  return row;
}

Accounts gather(const Inquiry& inquiry, const EvidenceOptions& options, std::vector<std::string>& notes) {
  std::optional<Roster> targets;
  if (!options.toward.empty())
    targets.emplace(inquiry.corpus, inquiry.selection, Subjects{.names = {options.toward}});
  const auto acts_on_target = [&](const Observation& found) {
    return std::ranges::any_of(found.verb, [&](const EventRow& other) {
      return acts_on(*found.event, other, inquiry.scorer.method()) &&
             targets->subject_of(inquiry.corpus.identity_of(found.document, other.local_id));
    });
  };
  const std::string word = fold(options.word);
  const auto has_word = [&](const Observation& found) {
    return (found.event || found.descriptor) && fold(found.event ? found.event->lemma : found.text) == word;
  };
  Accounts accounts;
  const std::vector<std::string> observed = inquiry.observe(Detail::text, [&](const Observation& found) {
    if ((targets && !acts_on_target(found)) || (!word.empty() && !has_word(found))) return;
    Account& account = accounts[{found.subject, found.dimension}];
    if (found.weight > 0) account.weights[found.person] += found.weight;
    account.rows.push_back(row_of(found));
  });
  std::ranges::copy(observed, std::back_inserter(notes));
  return accounts;
}

// Turns each row's value into its part of the score.
void apportion(const Inquiry& inquiry, Account& account) {
  if (inquiry.scorer.dimensions()[account.rows[0].dimension].is_total) return;
  const bool by_people = inquiry.weighting(account.rows[0].subject) == Weighting::people;
  double all = 0;
  for (const auto& [person, weight] : account.weights) all += weight;
  for (Row& row : account.rows)
    row.contribution /= by_people ? account.weights.at(row.person) * account.weights.size() : all;
}

// The rows that weigh most, in that order. Of equal ones the earlier comes first.
std::deque<Row> weightiest(const std::deque<Row>& rows, std::size_t top) {
  std::vector<std::pair<double, std::size_t>> ranks;
  ranks.reserve(rows.size());
  for (const Row& row : rows) ranks.emplace_back(-std::abs(row.contribution), ranks.size());
  const std::span first = std::span(ranks).first(std::min(top, ranks.size()));
  std::ranges::partial_sort(ranks, ranks.begin() + std::ssize(first));
  std::deque<Row> kept;
  for (const auto& [weight, at] : first) kept.push_back(rows[at]);
  return kept;
}

std::string summary(const Inquiry& inquiry, const Account& account) {
  const Dimension& dimension = inquiry.scorer.dimensions()[account.rows[0].dimension];
  double sum = 0;
  for (const Row& row : account.rows) sum += row.contribution;
  return fmt::format("{}: {} {}, from {}.", inquiry.roster[account.rows[0].subject].name, dimension.name,
                     fmt::format("{:.{}f}", sum, dimension.is_total ? 0 : 3),
                     counted(account.rows.size(), "row"));
}

Table tabulate(const Inquiry& inquiry, const EvidenceOptions& options, std::span<const Row> rows,
               std::vector<std::string> notes) {
  const Corpus& corpus = inquiry.corpus;
  TableBuilder table;
  if (!options.subjects.group.empty()) inquiry.roster.add_columns(table, column_of(rows, &Row::subject));
  table.add("entity_id", rows, [](const Row& row) { return index_of(row.person); })
      .add("entity", rows,
           [&](const Row& row) -> std::string_view { return corpus.identity(row.person).name; })
      .add(
          "dimension", rows,
          [&](const Row& row) -> std::string_view { return inquiry.scorer.dimensions()[row.dimension].name; })
      .add("score", rows, &Row::score)
      .add("contribution", rows, &Row::contribution)
      .add("doc_id", rows, [&](const Row& row) { return corpus.document(row.place.document).doc_id; });
  for (const std::string_view name : {"date", "outlet"}) {
    if (const MetadataColumn* column = corpus.metadata_column(name)) {
      table.add(name, rows,
                [&](const Row& row) { return unless_empty(column->values[index_of(row.place.document)]); });
    }
  }
  const std::vector<Excerpt> excerpts = read_excerpts(corpus, column_of(rows, &Row::place));
  const auto offset = [](std::uint32_t CodePointSpan::* end) {
    return
        [end](const Excerpt& one) { return one.text.empty() ? std::nullopt : std::optional(one.span.*end); };
  };
  table.add("start", excerpts, offset(&CodePointSpan::begin))
      .add("end", excerpts, offset(&CodePointSpan::end))
      .add("mention", rows, [](const Row& row) { return unless_empty(row.mention); })
      .add("word", rows, [](const Row& row) { return unless_empty(row.word); })
      .add("role", rows, [](const Row& row) { return unless_empty(row.role); })
      .add("status", rows, [](const Row& row) { return stored_value(row.saying.status); });
  const std::vector<Saying> sayings = column_of(rows, &Row::saying);
  add_columns(table, voice_fields(), corpus, sayings);
  if (std::ranges::any_of(inquiry.scorer.dimensions(), counts_speech)) {
    table.add("kind", sayings, [](const Saying& saying) { return stored_value(saying.kind); });
    add_columns(table, addressee_fields(), corpus, sayings);
  }
  return table.add("sentence", excerpts, [](const Excerpt& one) { return unless_empty(one.text); })
      .finish(std::move(notes));
}

}  // namespace

Table evidence_table(Scorer scorer, const EvidenceOptions& options) {
  const bool everyone = options.subjects.names.empty() && options.subjects.group.empty();
  if (everyone && options.filters.where.empty() && options.filters.mentioning.empty() &&
      options.word.empty() && options.toward.empty()) {
    throw InputError(
        "Say whose evidence you want: a name, ⟨group gender⟩, or a filter. `connote export` gives "
        "everything.");
  }
  if (options.scoring.dimensions.empty() && !scorer.uses_lexicon()) {
    if (!options.toward.empty())
      scorer.replace({"events"});
    else if (!options.word.empty())
      scorer.replace({"events", "descriptors"});
  }
  Inquiry inquiry = make_inquiry(scorer, options);
  if (everyone) inquiry.roster.pool("Everyone");
  std::vector<std::string> notes = inquiry.notes();
  Accounts accounts = gather(inquiry, options, notes);
  std::vector<Row> rows;
  bool cut = false;
  for (auto& [key, account] : accounts) {
    apportion(inquiry, account);
    if (accounts.size() <= kMostSummaries) notes.push_back(summary(inquiry, account));
    if (options.top > 0) {
      cut |= account.rows.size() > options.top;
      account.rows = weightiest(account.rows, options.top);
    }
    std::ranges::move(account.rows, std::back_inserter(rows));
  }
  if (cut) notes.emplace_back("These are only the rows that weigh most, so they do not add up to the score.");
  if (rows.empty()) notes.emplace_back("No sentence fits.");
  return tabulate(inquiry, options, rows, std::move(notes));
}

}  // namespace connote
