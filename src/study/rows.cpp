#include "study/rows.h"

#include <array>

namespace connote {
namespace {

template <typename Row>
Field<Row> doc_id_field() {
  return field<&Row::doc_id>("doc_id", "The document");
}

template <typename Row>
Field<Row> start_field() {
  return field<&Row::start>("start", "Where it starts in the document's text, in code points");
}

template <typename Row>
Field<Row> end_field() {
  return field<&Row::end>("end", "The offset just past its end");
}

template <typename Row>
Field<Row> local_id_field() {
  return field<&Row::local_id>("local_id", "Who it is, among the appearances of this document");
}

Polarity polarity(float negative, float positive) { return {negative, 1 - negative - positive, positive}; }

std::optional<Polarity> polarity(std::optional<float> negative, std::optional<float> positive) {
  if (!negative || !positive) return std::nullopt;
  return polarity(*negative, *positive);
}

constexpr std::array<std::string_view, 3> kKindNames = {"prose", "book", "screenplay"};
constexpr std::array<std::string_view, 3> kFormNames = {"name", "noun", "pronoun"};
constexpr std::array<std::string_view, 2> kRoleNames = {"agent", "patient"};
constexpr std::array<std::string_view, 5> kDescriptorRelationNames = {"modifier", "apposition", "predicate",
                                                                      "possession", "complement"};
constexpr std::array<std::string_view, 4> kStatusNames = {"happened", "alleged", "possible", "negated"};
constexpr std::array<std::string_view, 2> kQuoteKindNames = {"direct", "indirect"};

}  // namespace

std::span<const std::string_view> labels(DocumentKind) { return kKindNames; }
std::span<const std::string_view> labels(WordClass) { return kWordClassNames; }
std::span<const std::string_view> labels(EntityType) { return kEntityTypeNames; }
std::span<const std::string_view> labels(MentionForm) { return kFormNames; }
std::span<const std::string_view> labels(Role) { return kRoleNames; }
std::span<const std::string_view> labels(DescriptorRelation) { return kDescriptorRelationNames; }
std::span<const std::string_view> labels(Status) { return kStatusNames; }
std::span<const std::string_view> labels(QuoteKind) { return kQuoteKindNames; }

Polarity MentionRow::sentiment() const { return polarity(sentiment_negative, sentiment_positive); }
std::optional<Polarity> EventRow::power() const { return polarity(power_negative, power_positive); }
std::optional<Polarity> EventRow::agency() const { return polarity(agency_negative, agency_positive); }
std::optional<Polarity> EventRow::frame_sentiment() const {
  return polarity(frame_sentiment_negative, frame_sentiment_positive);
}
std::optional<Polarity> EventRow::frame_power() const {
  return polarity(frame_power_negative, frame_power_positive);
}
std::optional<Polarity> EventRow::frame_agency() const {
  return polarity(frame_agency_negative, frame_agency_positive);
}
std::optional<Polarity> DescriptorRow::power() const { return polarity(power_negative, power_positive); }
std::optional<Polarity> DescriptorRow::agency() const { return polarity(agency_negative, agency_positive); }

std::span<const Field<DocumentRow>> DocumentRow::fields() {
  static const std::array kFields = {
      doc_id_field<DocumentRow>(),
      field<&DocumentRow::source>("source", "The file, with the row where it has rows"),
      field<&DocumentRow::kind>("kind", "prose, book or screenplay"),
      field<&DocumentRow::words>("words", "Its words, split at white space, less its boilerplate"),
      field<&DocumentRow::length>("length", "Its code points"),
      field<&DocumentRow::appearances>("appearances", "Its rows in that table"),
      field<&DocumentRow::text>("text", "The text that offsets count in"),
      field<&DocumentRow::signature>("signature", "What duplicates are found by"),
  };
  return kFields;
}

std::span<const Field<MetadataRow>> MetadataRow::fields() {
  static const std::array kFields = {
      doc_id_field<MetadataRow>(),
      field<&MetadataRow::column>("column", "A column of the input"),
      field<&MetadataRow::value>("value", "The document's value in it, as text"),
  };
  return kFields;
}

std::span<const Field<SkippedRow>> SkippedRow::fields() {
  static const std::array kFields = {
      doc_id_field<SkippedRow>(),
      field<&SkippedRow::source>("source", "The file, with the row where it has rows"),
      field<&SkippedRow::reason>("reason", "Why it is left out"),
      field<&SkippedRow::duplicate_of>("duplicate_of", "The copy that stays"),
  };
  return kFields;
}

std::span<const Field<BoilerplateRow>> BoilerplateRow::fields() {
  static const std::array kFields = {
      doc_id_field<BoilerplateRow>(),
      start_field<BoilerplateRow>(),
      end_field<BoilerplateRow>(),
      field<&BoilerplateRow::reason>("reason",
                                     "credit, byline, appeal, link, furniture, repeated or pattern"),
      field<&BoilerplateRow::words>("words", "Its words, split at white space"),
      field<&BoilerplateRow::text>("text", "The passage that is not analysed"),
  };
  return kFields;
}

std::span<const Field<SectionRow>> SectionRow::fields() {
  static const std::array kFields = {
      doc_id_field<SectionRow>(),
      field<&SectionRow::section>("section", "The chapter or scene, from 1"),
      start_field<SectionRow>(),
      end_field<SectionRow>(),
      field<&SectionRow::title>("title", "Its heading"),
  };
  return kFields;
}

std::span<const Field<SentenceRow>> SentenceRow::fields() {
  static const std::array kFields = {
      doc_id_field<SentenceRow>(),
      start_field<SentenceRow>(),
      end_field<SentenceRow>(),
  };
  return kFields;
}

std::span<const Field<TokenRow>> TokenRow::fields() {
  static const std::array kFields = {
      doc_id_field<TokenRow>(),
      start_field<TokenRow>(),
      end_field<TokenRow>(),
      field<&TokenRow::lemma>("lemma", "Its dictionary form"),
      field<&TokenRow::word_class>("word_class", "Its Universal Dependencies class"),
  };
  return kFields;
}

std::span<const Field<AppearanceRow>> AppearanceRow::fields() {
  static const std::array kFields = {
      doc_id_field<AppearanceRow>(),
      local_id_field<AppearanceRow>(),
      field<&AppearanceRow::name>("name", "Its fullest name here, else the phrase that introduces it"),
      field<&AppearanceRow::named>("named", "Whether that is a name"),
      field<&AppearanceRow::type>("type", "person, organization or place"),
      field<&AppearanceRow::plural>("plural", "Whether it is several"),
      field<&AppearanceRow::mentions>("mentions", "Its mentions"),
      field<&AppearanceRow::female_pronouns>("female_pronouns", "Its mentions that are a form of she"),
      field<&AppearanceRow::male_pronouns>("male_pronouns", "Its mentions that are a form of he"),
      field<&AppearanceRow::neutral_pronouns>("neutral_pronouns",
                                              "Its mentions that are a form of singular they"),
      field<&AppearanceRow::female_nouns>("female_nouns", "Its mentions with a female title or noun"),
      field<&AppearanceRow::male_nouns>("male_nouns", "Its mentions with a male title or noun"),
      field<&AppearanceRow::meaning>("meaning",
                                     "The sum of its mentions' vectors, a signed byte for each component"),
      field<&AppearanceRow::meaning_scale>("meaning_scale", "What those bytes are multiplied by"),
      field<&AppearanceRow::taken_for>("taken_for", "The name of another appearance here that it may be")
          .added(),
      field<&AppearanceRow::certainty>("certainty", "The probability of that, from this document alone")
          .added(),
  };
  return kFields;
}

std::span<const Field<MentionRow>> MentionRow::fields() {
  static const std::array kFields = {
      doc_id_field<MentionRow>(),
      start_field<MentionRow>(),
      end_field<MentionRow>(),
      field<&MentionRow::head_start>("head_start", "Where its head word starts"),
      field<&MentionRow::mention>("mention", "Its text"),
      field<&MentionRow::form>("form", "name, noun or pronoun"),
      local_id_field<MentionRow>(),
      field<&MentionRow::sentiment_negative>("sentiment_negative",
                                             "The probability that the writer is negative toward it"),
      field<&MentionRow::sentiment_positive>("sentiment_positive",
                                             "The probability that the writer is positive toward it"),
  };
  return kFields;
}

std::span<const Field<EventRow>> EventRow::fields() {
  static const std::array kFields = {
      doc_id_field<EventRow>(),
      field<&EventRow::verb_start>("verb_start", "Where the verb starts, in code points"),
      field<&EventRow::verb_end>("verb_end", "The offset just past the verb"),
      field<&EventRow::lemma>("lemma", "The verb, with its particle"),
      field<&EventRow::role>("role", "agent or patient"),
      field<&EventRow::preposition>("preposition", "The preposition through which a patient is reached"),
      field<&EventRow::start>("start", "Where the participant's mention starts"),
      field<&EventRow::end>("end", "The offset just past that mention"),
      field<&EventRow::head_start>("head_start", "Where that mention's head word starts"),
      field<&EventRow::mention>("mention", "That mention's text"),
      local_id_field<EventRow>(),
      field<&EventRow::passive>("passive", "Whether the verb is passive"),
      field<&EventRow::negated>("negated", "Whether it is negated"),
      field<&EventRow::modal>("modal", "Whether it is under a modal, such as might"),
      field<&EventRow::in_quote>("in_quote", "Whether it is in quoted speech"),
      field<&EventRow::direct>("direct", "Whether this is the verb's own subject, object or passive subject"),
      field<&EventRow::power_negative>("power_negative", "The probability of low power"),
      field<&EventRow::power_positive>("power_positive", "The probability of high power"),
      field<&EventRow::agency_negative>("agency_negative", "The probability of low agency"),
      field<&EventRow::agency_positive>("agency_positive", "The probability of high agency"),
      field<&EventRow::frame_sentiment_negative>("frame_sentiment_negative",
                                                 "The probability that the verb is unfavourable"),
      field<&EventRow::frame_sentiment_positive>("frame_sentiment_positive",
                                                 "The probability that the verb is favourable"),
      field<&EventRow::frame_power_negative>("frame_power_negative",
                                             "The probability that the verb implies low power")
          .added("power_negative"),
      field<&EventRow::frame_power_positive>("frame_power_positive",
                                             "The probability that the verb implies high power")
          .added("power_positive"),
      field<&EventRow::frame_agency_negative>("frame_agency_negative",
                                              "The probability that the verb implies low agency")
          .added("agency_negative"),
      field<&EventRow::frame_agency_positive>("frame_agency_positive",
                                              "The probability that the verb implies high agency")
          .added("agency_positive"),
      field<&EventRow::status>("status", "happened, alleged, possible or negated, as its voice presents it")
          .added(),
  };
  return kFields;
}

std::span<const Field<QuoteRow>> QuoteRow::fields() {
  static const std::array kFields = {
      doc_id_field<QuoteRow>(),
      start_field<QuoteRow>(),
      end_field<QuoteRow>(),
      field<&QuoteRow::words>("words", "Its words, split at white space"),
      local_id_field<QuoteRow>(),
      field<&QuoteRow::kind>("kind", "direct, or indirect for reported speech").added(),
      field<&QuoteRow::addressee_local_id>("addressee_local_id",
                                           "Whom it is said to, among the appearances of this document")
          .added(),
  };
  return kFields;
}

std::span<const Field<DescriptorRow>> DescriptorRow::fields() {
  static const std::array kFields = {
      doc_id_field<DescriptorRow>(),
      start_field<DescriptorRow>(),
      end_field<DescriptorRow>(),
      field<&DescriptorRow::lemma>("lemma", "The describing word"),
      field<&DescriptorRow::relation>("relation",
                                      "modifier, apposition, predicate, possession or complement"),
      local_id_field<DescriptorRow>(),
      field<&DescriptorRow::head_start>("head_start",
                                        "Where the head word of the mention that it describes starts")
          .added(),
      field<&DescriptorRow::power_negative>("power_negative", "The probability of low power").added(),
      field<&DescriptorRow::power_positive>("power_positive", "The probability of high power").added(),
      field<&DescriptorRow::agency_negative>("agency_negative", "The probability of low agency").added(),
      field<&DescriptorRow::agency_positive>("agency_positive", "The probability of high agency").added(),
  };
  return kFields;
}

}  // namespace connote
