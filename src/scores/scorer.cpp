#include "scores/scorer.h"

#include <fmt/format.h>

#include <unordered_map>

#include "connote/error.h"
#include "model/model_folder.h"
#include "scores/word_dimensions.h"
#include "text/unicode.h"
#include "text/wording.h"

namespace connote {
namespace {

constexpr Interval kSigned = {-1, 1};

Dimension event_dimension(std::string name, std::optional<Polarity> (EventRow::*stored)() const,
                          Columns columns, Method method) {
  const auto score = [=](std::span<const EventRow>, const EventRow& event) -> std::optional<float> {
    const std::optional<Polarity> polarity = (event.*stored)();
    if (!polarity) return std::nullopt;
    return score_of(*polarity, method);
  };
  return {.name = std::move(name),
          .basis = Basis::event,
          .of_event = score,
          .event_columns = std::move(columns),
          .scale = kSigned};
}

Dimension context_dimension(std::string name, std::optional<Polarity> (EventRow::*of_event)() const,
                            std::optional<Polarity> (DescriptorRow::*of_descriptor)() const, Columns columns,
                            RoleChoice role) {
  Dimension dimension = event_dimension(std::move(name), of_event, std::move(columns), Method::standard);
  dimension.reads_context = true;
  if (role != RoleChoice::both) return dimension;
  dimension.of_descriptor = [=](const DescriptorRow& descriptor) {
    const std::optional<Polarity> polarity = (descriptor.*of_descriptor)();
    return polarity ? std::optional(polarity->expected()) : std::nullopt;
  };
  return dimension;
}

Dimension renamed(std::string name, Dimension dimension) {
  dimension.name = std::move(name);
  return dimension;
}

std::vector<Dimension> model_dimensions(const Corpus& corpus, Method method, RoleChoice role) {
  const Dimension sentiment =
      event_dimension("frame_sentiment", &EventRow::frame_sentiment,
                      {"frame_sentiment_negative", "frame_sentiment_positive"}, method);
  const Dimension power = event_dimension("frame_power", &EventRow::frame_power,
                                          {"frame_power_negative", "frame_power_positive"}, method);
  const Dimension agency = event_dimension("frame_agency", &EventRow::frame_agency,
                                           {"frame_agency_negative", "frame_agency_positive"}, method);
  const bool of_verbs = method == Method::paper || corpus.is_first_format();
  return {method == Method::paper ? renamed("sentiment", sentiment)
                                  : Dimension{.name = "sentiment", .scale = kSigned},
          of_verbs ? renamed("power", power)
                   : context_dimension("power", &EventRow::power, &DescriptorRow::power,
                                       {"power_negative", "power_positive"}, role),
          of_verbs ? renamed("agency", agency)
                   : context_dimension("agency", &EventRow::agency, &DescriptorRow::agency,
                                       {"agency_negative", "agency_positive"}, role),
          sentiment,
          power,
          agency};
}

// Looks each verb up once. Questions visit events one at a time, so it needs no lock.
class LexiconEntries {
 public:
  explicit LexiconEntries(std::shared_ptr<const VerbLexicon> lexicon) : lexicon_(std::move(lexicon)) {}

  // The agent of "apologize to her" takes the entry of the pair, where the lexicon has one.
  const VerbLexicon::Entry* of(std::span<const EventRow> verb, const EventRow& event) {
    for (const EventRow& other : verb) {
      if (event.role != Role::agent || other.preposition.empty()) continue;
      if (const VerbLexicon::Entry* pair = find(other)) return pair;
    }
    return find(event);
  }

 private:
  const VerbLexicon::Entry* find(const EventRow& event) {
    const auto [found, added] =
        entries_.try_emplace(std::string(event.lemma).append("\t").append(event.preposition));
    if (added) found->second = lexicon_->find(event.lemma, event.preposition);
    return found->second;
  }

  std::shared_ptr<const VerbLexicon> lexicon_;
  std::unordered_map<std::string, const VerbLexicon::Entry*> entries_;
};

std::vector<Dimension> verb_dimensions(const std::shared_ptr<const VerbLexicon>& lexicon, Method method) {
  const auto entries = std::make_shared<LexiconEntries>(lexicon);
  std::vector<Dimension> dimensions;
  for (std::size_t measure = 0; measure < lexicon->measures().size(); ++measure) {
    const auto score = [=](std::span<const EventRow> verb, const EventRow& event) -> std::optional<float> {
      const VerbLexicon::Entry* entry = entries->of(verb, event);
      if (entry == nullptr) return std::nullopt;
      const Rating& ratings = entry->ratings[measure];
      const std::optional<float> rating = event.role == Role::agent ? ratings.agent : ratings.patient;
      return rating && method == Method::paper ? static_cast<float>(sign_of(*rating)) : rating;
    };
    dimensions.push_back(
        {lexicon->measures()[measure], Basis::event, false, score, {"lemma", "preposition", "verb_start"}});
  }
  return dimensions;
}

std::vector<Dimension> lexicon_dimensions(const std::shared_ptr<const Lexicon>& lexicon, Method method,
                                          RoleChoice role) {
  const auto* words = std::get_if<WordLexicon>(lexicon.get());
  std::vector<Dimension> dimensions =
      words ? word_dimensions(*words, role)
            : verb_dimensions({lexicon, &std::get<VerbLexicon>(*lexicon)}, method);
  // Questions find their counts by these names.
  for (Dimension& dimension : dimensions) {
    if (dimension.name == "mentions" || dimension.name == "events") dimension.name.insert(0, "lexicon_");
  }
  return dimensions;
}

std::vector<Dimension> other_dimensions() {
  std::vector<Dimension> dimensions;
  dimensions.reserve(kNormNames.size());
  for (std::size_t at = 0; at < kNormNames.size(); ++at) {
    dimensions.push_back({.name = std::string(kNormNames[at]), .basis = Basis::meaning, .norm = at});
  }
  dimensions.insert(
      dimensions.end(),
      {{.name = "first_position", .basis = Basis::first_mention, .scale = {0, 1}},
       {.name = "quoted_per_document", .basis = Basis::quotes_by_document, .scale = {0, HUGE_VAL}},
       {"quoted_words", Basis::direct_quote, true},
       {"quotes", Basis::quote, true},
       {"descriptors", Basis::descriptor, true},
       {"mentions", Basis::mention, true},
       {"events", Basis::event, true}});
  return dimensions;
}

}  // namespace

float score_of(Polarity polarity, Method method) {
  return method == Method::paper ? static_cast<float>(polarity.likeliest()) : polarity.expected();
}

bool acts_on(const EventRow& agent, const EventRow& patient, Method method) {
  return agent.role == Role::agent && patient.role == Role::patient &&
         (method == Method::paper ? patient.direct : patient.happened() == agent.happened());
}

Scorer::Scorer(const Corpus& corpus, const Scoring& scoring, const std::shared_ptr<const Lexicon>& lexicon)
    : corpus_(corpus),
      method_(scoring.method.value_or(corpus.settings().method)),
      role_(scoring.role),
      weight_(scoring.weight.value_or(method_ == Method::paper ? Weight::mentions : Weight::people)),
      model_(scoring.model),
      uses_lexicon_(lexicon != nullptr),
      known_(lexicon ? lexicon_dimensions(lexicon, method_, role_)
                     : model_dimensions(corpus, method_, role_)),
      dimensions_(known_) {
  if (lexicon) notes_ = notes_of(*lexicon);
  // By default the three scores and frame_sentiment, which in the paper's method is the first again.
  if (!lexicon) dimensions_.resize(method_ == Method::paper ? 3 : 4);
  std::ranges::move(other_dimensions(), std::back_inserter(known_));
  if (!scoring.dimensions.empty()) replace(scoring.dimensions);
}

void Scorer::replace(const std::vector<std::string>& names) {
  dimensions_.clear();
  for (const std::string& name : names) require(name);
}

std::size_t Scorer::require(const std::string& name) {
  const std::size_t position =
      std::ranges::find(dimensions_, fold(name), &Dimension::name) - dimensions_.begin();
  if (position < dimensions_.size()) return position;
  const auto known = std::ranges::find(known_, fold(name), &Dimension::name);
  if (known == known_.end()) {
    std::vector<std::string> names;
    std::ranges::transform(known_, std::back_inserter(names), &Dimension::name);
    throw InputError(
        fmt::format("There is no dimension \"{}\". Choose from {}.", name, listed(names, names.size())));
  }
  if (known->basis == Basis::meaning && !norm_heads_) load_norm_heads();
  dimensions_.push_back(*known);
  return position;
}

bool Scorer::takes(const EventRow& event, const Dimension& dimension, bool any_status) const {
  if (role_ != RoleChoice::both && index_of(role_) != index_of(event.role)) return false;
  if (method_ == Method::paper) return event.direct;
  return dimension.is_total ? any_status || event.happened() : dimension.reads_context || !event.negated;
}

void Scorer::load_norm_heads() {
  const std::filesystem::path folder = model_folder(model_);
  if (encoder_hash(folder) != corpus_.settings().encoder_hash) {
    throw InputError(
        fmt::format("The study's vectors are not those of the model in {}, so its heads cannot score them. "
                    "Name the study's "
                    "model with ⟨model⟩.",
                    folder.string()));
  }
  norm_heads_.emplace(folder);
}

}  // namespace connote
