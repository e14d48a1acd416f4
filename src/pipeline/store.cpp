#include "pipeline/store.h"

#include <deque>

#include "parallel/in_parallel.h"
#include "study/meaning.h"
#include "study/rows.h"
#include "text/words.h"

namespace connote {
namespace {

// A document that is being stored.
struct Source {
  explicit Source(const Analysed& analysed)
      : id(analysed.document.id),
        document(analysed.document),
        found(analysed.annotation),
        signature(analysed.signature),
        boilerplate(analysed.boilerplate),
        offsets(analysed.document.text) {}

  std::string_view id;
  const Document& document;
  const Annotation& found;
  std::string_view signature;
  std::span<const LeftOut> boilerplate;
  OffsetIndex offsets;
};

std::uint32_t local_id(LocalEntityId id) { return static_cast<std::uint32_t>(id); }

std::optional<std::uint32_t> local_id(std::optional<LocalEntityId> id) {
  return id ? std::optional(local_id(*id)) : std::nullopt;
}

void add_rows(const Source& source, RowWriter<DocumentRow>& table) {
  const std::string& text = source.document.text;
  std::uint32_t words = count_words(text);
  for (const LeftOut& passage : source.boilerplate) {
    const std::string_view stored = source.offsets.bytes(passage.span).in(text);
    words -= std::min(words, count_words(stored));
  }
  table.add({.doc_id = source.id,
             .source = source.document.source,
             .kind = source.document.kind,
             .words = words,
             .length = source.offsets.code_points({0, static_cast<std::uint32_t>(text.size())}).end,
             .appearances = static_cast<std::uint32_t>(source.found.entities.size()),
             .text = text,
             .signature = {source.signature}});
}

void add_rows(const Source& source, RowWriter<MetadataRow>& table) {
  for (const auto& [column, value] : source.document.metadata) table.add({source.id, column, value});
}

void add_rows(const Source& source, RowWriter<BoilerplateRow>& table) {
  for (const auto& [span, reason, text] : source.boilerplate)
    table.add({source.id, span.begin, span.end, reason, count_words(text), text});
}

void add_rows(const Source& source, RowWriter<SectionRow>& table) {
  std::uint32_t number = 0;
  for (const Section& section : source.document.sections) {
    const auto [start, end] = source.offsets.code_points(section.span);
    table.add({source.id, ++number, start, end, section.title});
  }
}

void add_rows(const Source& source, RowWriter<SentenceRow>& table) {
  for (const ByteSpan sentence : source.found.sentences) {
    const auto [start, end] = source.offsets.code_points(sentence);
    table.add({source.id, start, end});
  }
}

void add_rows(const Source& source, RowWriter<TokenRow>& table) {
  for (const Token& token : source.found.tokens) {
    const auto [start, end] = source.offsets.code_points(token.span);
    table.add({source.id, start, end, token.lemma, token.word_class});
  }
}

void add_rows(const Source& source, RowWriter<MentionRow>& table) {
  for (const Mention& mention : source.found.mentions) {
    const auto [start, end] = source.offsets.code_points(mention.span);
    table.add({source.id, start, end, source.offsets.code_points(mention.head).begin,
               mention.span.in(source.document.text), mention.form, local_id(mention.entity),
               mention.sentiment.negative, mention.sentiment.positive});
  }
}

void set_polarity(const std::optional<Polarity>& polarity, std::optional<float>& negative,
                  std::optional<float>& positive) {
  if (!polarity) return;
  negative = polarity->negative;
  positive = polarity->positive;
}

void add_rows(const Source& source, RowWriter<EventRow>& table) {
  // Questions rely on the rows of one verb standing together.
  std::vector<std::reference_wrapper<const Event>> events(source.found.events.begin(),
                                                          source.found.events.end());
  std::ranges::stable_sort(events, {}, [](const Event& event) { return event.verb.begin; });
  for (const Event& event : events) {
    const Mention& mention = source.found.mentions.at(static_cast<std::size_t>(event.mention));
    const CodePointSpan verb = source.offsets.code_points(event.verb);
    const auto [start, end] = source.offsets.code_points(mention.span);
    EventRow row = {.doc_id = source.id,
                    .verb_start = verb.begin,
                    .verb_end = verb.end,
                    .lemma = event.lemma,
                    .role = event.role,
                    .preposition = event.preposition,
                    .start = start,
                    .end = end,
                    .head_start = source.offsets.code_points(mention.head).begin,
                    .mention = mention.span.in(source.document.text),
                    .local_id = local_id(mention.entity),
                    .passive = event.passive,
                    .negated = event.negated,
                    .modal = event.modal,
                    .in_quote = event.in_quote,
                    .direct = event.direct,
                    .status = event.status};
    set_polarity(event.power, row.power_negative, row.power_positive);
    set_polarity(event.agency, row.agency_negative, row.agency_positive);
    set_polarity(event.frame_power, row.frame_power_negative, row.frame_power_positive);
    set_polarity(event.frame_agency, row.frame_agency_negative, row.frame_agency_positive);
    set_polarity(event.frame_sentiment, row.frame_sentiment_negative, row.frame_sentiment_positive);
    table.add(row);
  }
}

void add_rows(const Source& source, RowWriter<QuoteRow>& table) {
  // Questions search them by offset.
  std::vector<Quote> quotes = source.found.quotes;
  std::ranges::stable_sort(quotes, {}, [](const Quote& quote) { return quote.span.begin; });
  for (const Quote& quote : quotes) {
    const auto [start, end] = source.offsets.code_points(quote.span);
    table.add({source.id, start, end, count_words(quote.span.in(source.document.text)),
               local_id(quote.speaker), quote.kind, local_id(quote.addressee)});
  }
}

void add_rows(const Source& source, RowWriter<DescriptorRow>& table) {
  for (const Descriptor& descriptor : source.found.descriptors) {
    const auto [start, end] = source.offsets.code_points(descriptor.span);
    const Mention& mention = source.found.mentions.at(static_cast<std::size_t>(descriptor.mention));
    DescriptorRow row = {source.id,
                         start,
                         end,
                         descriptor.lemma,
                         descriptor.relation,
                         local_id(descriptor.entity),
                         source.offsets.code_points(mention.head).begin};
    set_polarity(descriptor.power, row.power_negative, row.power_positive);
    set_polarity(descriptor.agency, row.agency_negative, row.agency_positive);
    table.add(row);
  }
}

template <typename Row>
void store_table(const Shard& shard, std::span<const Source> sources) {
  RowWriter<Row> table(shard);
  for (const Source& source : sources) add_rows(source, table);
  table.finish();
}

void store_appearances(const Shard& shard, std::span<const Source> sources) {
  RowWriter<AppearanceRow> table(shard);
  std::deque<PackedMeaning> meanings;
  for (const Source& source : sources) {
    std::uint32_t id = 0;
    for (const LocalEntity& entity : source.found.entities) {
      const PackedMeaning& meaning = meanings.emplace_back(pack_meaning(entity.meaning));
      std::optional<std::string_view> taken_for;
      if (entity.taken_for)
        taken_for = source.found.entities[static_cast<std::size_t>(*entity.taken_for)].name;
      table.add({.doc_id = source.id,
                 .local_id = id++,
                 .name = entity.name,
                 .named = entity.named,
                 .type = entity.type,
                 .plural = entity.plural,
                 .mentions = entity.mentions,
                 .female_pronouns = entity.female_pronouns,
                 .male_pronouns = entity.male_pronouns,
                 .neutral_pronouns = entity.neutral_pronouns,
                 .female_nouns = entity.female_nouns,
                 .male_nouns = entity.male_nouns,
                 .meaning = {meaning.bytes},
                 .meaning_scale = meaning.scale,
                 .taken_for = taken_for,
                 .certainty = taken_for ? std::optional(entity.certainty) : std::nullopt});
    }
  }
  table.finish();
}

}  // namespace

void store(const Shard& shard, std::span<const Analysed> documents) {
  std::vector<Source> sources;
  RowWriter<SkippedRow> skipped(shard);
  for (const Analysed& analysed : documents) {
    if (analysed.skip_reason.empty()) {
      sources.emplace_back(analysed);
    } else {
      skipped.add({analysed.document.id, analysed.document.source, analysed.skip_reason});
    }
  }
  skipped.finish();
  // Side by side, as nothing else is left to do after one long document.
  const std::array tables = {store_table<TokenRow>,      store_table<MentionRow>,  store_table<EventRow>,
                             store_appearances,          store_table<MetadataRow>, store_table<SectionRow>,
                             store_table<SentenceRow>,   store_table<QuoteRow>,    store_table<DescriptorRow>,
                             store_table<BoilerplateRow>};
  in_parallel(0, tables.size(), [&](std::size_t at) { tables[at](shard, sources); });
  // Last, as this file commits the shard.
  store_table<DocumentRow>(shard, sources);
}

}  // namespace connote
