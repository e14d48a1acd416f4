#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "study/field.h"
#include "text/annotation.h"
#include "text/document.h"

// The rows of a study's tables; rows.cpp says what each column means. They own none of their text. Offsets
// count code points, and `local_id` is a position among the appearances of the same document.

namespace connote {

std::span<const std::string_view> labels(DocumentKind);
std::span<const std::string_view> labels(WordClass);
std::span<const std::string_view> labels(EntityType);
std::span<const std::string_view> labels(MentionForm);
std::span<const std::string_view> labels(Role);
std::span<const std::string_view> labels(DescriptorRelation);
std::span<const std::string_view> labels(Status);
std::span<const std::string_view> labels(QuoteKind);

struct DocumentRow {
  static constexpr std::string_view kTable = "documents";
  static std::span<const Field<DocumentRow>> fields();

  std::string_view doc_id;
  std::string_view source;
  DocumentKind kind{};
  std::uint32_t words = 0;
  std::uint32_t length = 0;
  std::uint32_t appearances = 0;
  std::string_view text;
  Bytes signature;
};

struct MetadataRow {
  static constexpr std::string_view kTable = "metadata";
  static std::span<const Field<MetadataRow>> fields();

  std::string_view doc_id;
  std::string_view column;
  std::string_view value;
};

inline constexpr std::string_view kDuplicateReason = "duplicate";
inline constexpr std::string_view kLanguageReason = "not English";

struct SkippedRow {
  static constexpr std::string_view kTable = "skipped";
  static std::span<const Field<SkippedRow>> fields();

  std::string_view doc_id;
  std::string_view source;
  std::string_view reason;
  std::optional<std::string_view> duplicate_of;
};

// A study of the first format has no such table.
struct BoilerplateRow {
  static constexpr std::string_view kTable = "boilerplate";
  static std::span<const Field<BoilerplateRow>> fields();

  std::string_view doc_id;
  std::uint32_t start = 0;
  std::uint32_t end = 0;
  std::string_view reason;
  std::uint32_t words = 0;
  std::string_view text;
};

struct SectionRow {
  static constexpr std::string_view kTable = "sections";
  static std::span<const Field<SectionRow>> fields();

  std::string_view doc_id;
  std::uint32_t section = 0;
  std::uint32_t start = 0;
  std::uint32_t end = 0;
  std::string_view title;
};

struct SentenceRow {
  static constexpr std::string_view kTable = "sentences";
  static std::span<const Field<SentenceRow>> fields();

  std::string_view doc_id;
  std::uint32_t start = 0;
  std::uint32_t end = 0;
};

struct TokenRow {
  static constexpr std::string_view kTable = "tokens";
  static std::span<const Field<TokenRow>> fields();

  std::string_view doc_id;
  std::uint32_t start = 0;
  std::uint32_t end = 0;
  std::string_view lemma;
  WordClass word_class{};
};

struct AppearanceRow {
  static constexpr std::string_view kTable = "appearances";
  static std::span<const Field<AppearanceRow>> fields();

  std::string_view doc_id;
  std::uint32_t local_id = 0;
  std::string_view name;
  bool named = false;
  EntityType type{};
  bool plural = false;
  std::uint32_t mentions = 0;
  std::uint32_t female_pronouns = 0;
  std::uint32_t male_pronouns = 0;
  std::uint32_t neutral_pronouns = 0;
  std::uint32_t female_nouns = 0;
  std::uint32_t male_nouns = 0;
  Bytes meaning;
  float meaning_scale = 0;
  std::optional<std::string_view> taken_for;
  std::optional<float> certainty;
};

struct MentionRow {
  static constexpr std::string_view kTable = "mentions";
  static std::span<const Field<MentionRow>> fields();

  std::string_view doc_id;
  std::uint32_t start = 0;
  std::uint32_t end = 0;
  std::uint32_t head_start = 0;
  std::string_view mention;
  MentionForm form{};
  std::uint32_t local_id = 0;
  float sentiment_negative = 0;
  float sentiment_positive = 0;

  Polarity sentiment() const;
};

struct EventRow {
  static constexpr std::string_view kTable = "events";
  static std::span<const Field<EventRow>> fields();

  std::string_view doc_id;
  std::uint32_t verb_start = 0;
  std::uint32_t verb_end = 0;
  std::string_view lemma;
  Role role{};
  std::string_view preposition;
  std::uint32_t start = 0;
  std::uint32_t end = 0;
  std::uint32_t head_start = 0;
  std::string_view mention;
  std::uint32_t local_id = 0;
  bool passive = false;
  bool negated = false;
  bool modal = false;
  bool in_quote = false;
  bool direct = false;
  std::optional<float> power_negative;
  std::optional<float> power_positive;
  std::optional<float> agency_negative;
  std::optional<float> agency_positive;
  std::optional<float> frame_sentiment_negative;
  std::optional<float> frame_sentiment_positive;
  std::optional<float> frame_power_negative;
  std::optional<float> frame_power_positive;
  std::optional<float> frame_agency_negative;
  std::optional<float> frame_agency_positive;
  std::optional<Status> status;  // Unset in the first format.

  std::optional<Polarity> power() const;
  std::optional<Polarity> agency() const;
  std::optional<Polarity> frame_power() const;
  std::optional<Polarity> frame_agency() const;
  std::optional<Polarity> frame_sentiment() const;
  // Without a status, whatever is not negated.
  bool happened() const { return status ? *status == Status::happened : !negated; }
};

struct QuoteRow {
  static constexpr std::string_view kTable = "quotes";
  static std::span<const Field<QuoteRow>> fields();

  std::string_view doc_id;
  std::uint32_t start = 0;
  std::uint32_t end = 0;
  std::uint32_t words = 0;
  std::optional<std::uint32_t> local_id;
  QuoteKind kind = QuoteKind::direct;
  std::optional<std::uint32_t> addressee_local_id;
};

struct DescriptorRow {
  static constexpr std::string_view kTable = "descriptors";
  static std::span<const Field<DescriptorRow>> fields();

  std::string_view doc_id;
  std::uint32_t start = 0;
  std::uint32_t end = 0;
  std::string_view lemma;
  DescriptorRelation relation{};
  std::uint32_t local_id = 0;
  std::optional<std::uint32_t> head_start;  // Unset in the first format.
  std::optional<float> power_negative;
  std::optional<float> power_positive;
  std::optional<float> agency_negative;
  std::optional<float> agency_positive;

  std::optional<Polarity> power() const;
  std::optional<Polarity> agency() const;
};

}  // namespace connote
