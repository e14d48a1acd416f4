#include "words/word_scorer.h"

#include <fmt/format.h>

#include "connote/error.h"
#include "lexicon/emotions.h"
#include "lexicon/lexicon_table.h"
#include "lexicon/negation.h"
#include "lexicon/vader.h"
#include "model/model.h"
#include "model/model_folder.h"
#include "read/lines.h"
#include "text/wording.h"

namespace connote {
namespace {

// The shipped heads are on the Glasgow norms' scale of 1 to 9.
constexpr double kShippedNeutral = 5;

bool names_a_sentiment(const Category& scale) {
  return is_one_of(scale.name, {"valence", "sentiment", "polarity", "score"});
}

// The scale that is named as a sentiment, or else the first that passes.
template <typename Categories, typename Test>
auto sentiment_scale(Categories& categories, Test passes) {
  const auto named = std::ranges::find_if(
      categories, [&](const Category& one) { return passes(one) && names_a_sentiment(one); });
  return named != categories.end() ? named : std::ranges::find_if(categories, passes);
}

// An entry without weights also keeps a wildcard or a stem from matching its word.
void leave_out(const std::string& word, WordLexicon& lexicon) {
  std::erase_if(lexicon.entries, [&](const WordLexicon::Entry& entry) { return entry.word == word; });
  lexicon.entries.push_back({word});
}

bool is_liwcs(const WordLexicon& lexicon) {
  return lexicon.categories.front().convention == Convention::liwc;
}

bool has_content(const Word& word) {
  using enum WordClass;
  const WordClass kind = word.word_class;
  return !word.name &&
         (kind == noun || kind == verb || kind == adjective || kind == adverb || kind == interjection);
}

}  // namespace

void Counts::add(const Counts& other) {
  words += other.words;
  matched += other.matched;
  negated += other.negated;
  positive += other.positive;
  negative += other.negative;
  for (std::size_t at = 0; at < features.size(); ++at) {
    features[at].count += other.features[at].count;
    features[at].weighted += other.features[at].weighted;
  }
}

WordScorer::WordScorer(const LexiconScoreOptions& options)
    : negation_(options.negation.value_or(Negation::reverse)), except_(column_of(options.except, entry_key)) {
  options.lexicons.empty() ? load_heads(options) : load_lexicons(options);
  choose(options.categories);
  find_sentiment();
}

void WordScorer::load_lexicons(const LexiconScoreOptions& options) {
  std::vector<WordLexicon> lexicons = column_of(options.lexicons, read_word_lexicon);
  for (const WordLexicon& lexicon : lexicons) std::ranges::copy(lexicon.notes, std::back_inserter(notes_));
  if (options.emotions) {
    lexicons = {gather_emotions(lexicons, *options.emotions)};
    std::ranges::copy(lexicons[0].notes, std::back_inserter(notes_));
  }
  bool has_scale = false;
  counts_whole_contractions_ = std::ranges::all_of(lexicons, is_liwcs);
  for (WordLexicon& lexicon : lexicons) {
    lexicon.has_whole_contractions = is_liwcs(lexicon);
    for (Category& category : lexicon.categories)
      category.negatable &= options.negation || !is_liwcs(lexicon);
    for (WordLexicon::Entry& entry : lexicon.entries) {
      if (options.inflect) entry.inflection = Inflection::all;
    }
    for (const std::string& word : except_) leave_out(word, lexicon);
    const auto scale = sentiment_scale(lexicon.categories, [](const Category& one) { return one.is_scale; });
    if (scale == lexicon.categories.end()) continue;
    has_scale = true;
    if (options.neutral) scale->neutral = options.neutral;
    if (!scale->neutral && names_a_sentiment(*scale)) {
      notes_.push_back(
          fmt::format("{}: the scale of {} has no known middle, so negated words are left out and texts get "
                      "no label. Give it with ⟨neutral⟩.",
                      lexicon.source, scale->name));
    }
  }
  if (options.neutral && !has_scale)
    throw InputError("⟨neutral⟩ is for a lexicon of ratings, and these are lists of words.");
  if (!options.keep_names) names_ = std::make_unique<NameFilter>();
  matcher_.emplace(std::move(lexicons), negation_);
  known_.assign(matcher_->categories().begin(), matcher_->categories().end());
}

void WordScorer::load_heads(const LexiconScoreOptions& options) {
  if (options.emotions)
    throw InputError("⟨emotions⟩ needs a lexicon of emotions, such as NRC EmoLex. Name one with ⟨lexicon⟩.");
  const std::filesystem::path folder = model_folder(options.model);
  heads_.emplace(folder);
  model_ = std::make_shared<Model>(folder);
  for (const std::string_view name : kNormNames)
    known_.push_back({.name = std::string(name), .is_scale = true});
  known_[0].neutral = options.neutral || !options.model.empty() ? options.neutral : kShippedNeutral;
}

void WordScorer::choose(std::span<const std::string> names) {
  const std::vector<std::string> all = column_of(known_, &Category::name);
  positions_.resize(known_.size());
  const auto take = [&](std::size_t at) {
    if (positions_[at]) return;
    positions_[at] = categories_.size();
    categories_.push_back(known_[at]);
  };
  for (std::size_t at = 0; names.empty() && at < all.size(); ++at) take(at);
  for (const std::string& name : names) {
    const std::size_t at = std::ranges::find(all, label_key(name)) - all.begin();
    if (at == all.size())
      throw InputError(fmt::format("There is no category \"{}\". Choose from {}.", name, listed(all, 200)));
    take(at);
  }
}

void WordScorer::find_sentiment() {
  for (std::uint32_t at = 0; at < categories_.size(); ++at) {
    const std::optional<std::uint32_t> opposite = categories_[at].opposite;
    if (!opposite || !positions_[*opposite]) continue;
    sentiments_ = {at, *positions_[*opposite]};
    return;
  }
  const auto scale =
      sentiment_scale(categories_, [](const Category& one) { return one.neutral.has_value(); });
  if (scale != categories_.end()) sentiments_ = {static_cast<std::uint32_t>(scale - categories_.begin())};
}

std::vector<std::string> WordScorer::notes() const {
  std::vector<std::string> all = notes_;
  if (const auto note = names_ ? names_->note() : std::nullopt) all.push_back(*note);
  return all;
}

std::vector<Match> WordScorer::matches(const SourceText& text) const {
  std::vector<Match> found;
  if (matcher_) {
    for (const Sentence& sentence : text.segmentation.sentences) {
      const std::size_t first = found.size();
      matcher_->match(text.document.text, text.segmentation.words, sentence.words, found);
      apply_vader_rules(text.document.text, text.segmentation.words, sentence.words, known_, first, found);
    }
    if (names_) names_->remove_names(text, known_, found);
  } else {
    found = rated_by_heads(text);
  }
  std::erase_if(found, [&](const Match& match) { return !positions_[match.category]; });
  for (Match& match : found) match.category = *positions_[match.category];
  return found;
}

std::vector<Match> WordScorer::rated_by_heads(const SourceText& text) const {
  const Reading reading =
      model_->read(text.document.text, text.segmentation, {.people = false, .meanings = Meanings::all_words});
  std::vector<Match> found;
  FoldedWords folded;
  for (const Sentence& sentence : text.segmentation.sentences) {
    folded.assign(text.document.text,
                  std::span(text.segmentation.words).subspan(sentence.words.begin, sentence.words.size()));
    for (std::uint32_t at = sentence.words.begin; at < sentence.words.end; ++at) {
      const Word& word = reading.words[at];
      if (!has_content(word) || std::ranges::count(except_, word.folded) > 0) continue;
      const Norms norms = heads_->score(word.meaning);
      const bool negated = is_negated(folded, at - sentence.words.begin);
      for (std::uint32_t category = 0; category < norms.size(); ++category) {
        found.push_back({{at, at + 1}, word.span.in(text.document.text), category, norms[category]});
        if (negated) negate(found.back(), known_, negation_);
      }
    }
  }
  return found;
}

void WordScorer::count(const SourceText& text, std::span<const Match> matches, const Stretch& stretch,
                       Counts& counts) const {
  const std::span<const ByteSpan> spans = text.segmentation.words;
  const auto is_word = [&](std::uint32_t at) {
    return has_letter_or_digit(spans[at].in(text.document.text));
  };
  const auto words_in = [&](std::uint32_t begin, std::uint32_t end) {
    std::size_t words = 0;
    for (std::uint32_t at = begin; at < end; ++at) {
      words += is_word(at) && !(counts_whole_contractions_ && at > stretch.words.begin &&
                                spans[at - 1].end == spans[at].begin && is_word(at - 1));
    }
    return words;
  };
  counts.words += words_in(stretch.words.begin, stretch.words.end);
  std::uint32_t covered = 0;
  std::uint32_t negated = 0;
  for (const Match& match : matches_in(matches, stretch)) {
    const std::size_t words =
        words_in(std::max(covered, match.words.begin), std::min(match.words.end, stretch.words.end));
    // An emoticon that is matched is a word, or there could be more matches than words.
    const bool is_symbol = words == 0 && match.words.begin >= covered;
    counts.words += is_symbol;
    counts.matched += words + is_symbol;
    covered = std::max(covered, match.words.end);
    if (match.negated && match.words.begin >= negated) {
      ++counts.negated;
      negated = match.words.end;
    }
    if (!match.counts) continue;
    counts.features[match.category].add(match.weight);
    if (std::ranges::count(sentiments_, match.category) == 0) continue;
    const Category& category = categories_[match.category];
    const double leaning =
        category.neutral ? match.weight - *category.neutral : match.weight * static_cast<int>(category.pole);
    (leaning > 0 ? counts.positive : counts.negative) += std::abs(leaning);
  }
}

std::span<const Match> matches_in(std::span<const Match> matches, const Stretch& stretch) {
  const auto start = [](const Match& match) { return match.words.begin; };
  return {std::ranges::lower_bound(matches, stretch.words.begin, {}, start),
          std::ranges::lower_bound(matches, stretch.words.end, {}, start)};
}

}  // namespace connote
