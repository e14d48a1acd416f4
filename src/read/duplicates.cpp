#include "read/duplicates.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <numeric>
#include <tuple>

#include "connote/error.h"
#include "read/words.h"
#include "text/unicode.h"

namespace connote {
namespace {

constexpr double kMaxCosineDistance = 0.011;
constexpr std::size_t kShortTextWords = 50;
constexpr std::size_t kSequenceWords = 3;
constexpr std::size_t kMinHashes = 64;
constexpr std::size_t kBandHashes = 3;
constexpr std::size_t kSketchSize = 256;
constexpr double kSketchScale = 16'384;
// Texts built on one template crowd a band. A true copy shares many other bands, so each keeps only a few.
constexpr std::size_t kMaxPerBand = 16;

struct Signature {
  std::uint32_t words = 0;
  std::array<std::uint32_t, 2> all_words{};           // A hash of the words in order.
  std::array<std::uint16_t, kMinHashes> sequences{};  // MinHash of the three-word sequences.
  // A count sketch of the word-count vector at unit length. It keeps distances to within about a tenth.
  std::array<std::int16_t, kSketchSize> counts{};
};
static_assert(sizeof(Signature) == 652 && std::endian::native == std::endian::little);

template <typename T>
std::uint64_t hash_of(std::span<T> values, std::uint64_t seed = 0) {
  return XXH3_64bits_withSeed(values.data(), values.size_bytes(), seed);
}

std::array<std::uint16_t, kMinHashes> min_hashes(std::span<const std::uint64_t> words) {
  std::array<std::uint32_t, kMinHashes> least{};
  least.fill(UINT32_MAX);
  for (std::size_t at = 0; at + kSequenceWords <= words.size(); ++at) {
    const std::uint64_t hash = hash_of(words.subspan(at, kSequenceWords));
    auto value = static_cast<std::uint32_t>(hash);
    const auto step = static_cast<std::uint32_t>(hash >> 32) | 1;
    for (std::uint32_t& smallest : least) {
      value += step;
      smallest = std::min(smallest, (value ^ (value >> 15)) * 0x2c1b3c6dU);
    }
  }
  std::array<std::uint16_t, kMinHashes> low_bits{};
  std::ranges::copy(least, low_bits.begin());
  return low_bits;
}

std::array<std::int16_t, kSketchSize> count_sketch(std::vector<std::uint64_t> words) {
  std::ranges::sort(words);
  std::array<double, kSketchSize> sums{};
  double squares = 0;
  for (auto first = words.begin(); first != words.end();) {
    const auto last = std::upper_bound(first, words.end(), *first);
    const auto count = static_cast<double>(last - first);
    sums[*first % kSketchSize] += (*first >> 63) != 0 ? count : -count;
    squares += count * count;
    first = last;
  }
  std::array<std::int16_t, kSketchSize> sketch{};
  std::ranges::transform(sums, sketch.begin(), [&](double sum) {
    return std::lround(std::clamp(sum / std::sqrt(std::max(squares, 1.0)), -1.99, 1.99) * kSketchScale);
  });
  return sketch;
}

Signature unpack(const SignedDocument& document) {
  Signature signature;
  if (document.signature.size() != sizeof signature) {
    throw InputError("the duplicate signature of " + std::string(document.id) + " is damaged; analyse again");
  }
  std::memcpy(static_cast<void*>(&signature), document.signature.data(), sizeof signature);
  return signature;
}

bool are_alike(const Signature& a, const Signature& b) {
  if (std::min(a.words, b.words) < kShortTextWords) return false;
  const std::size_t shared = std::inner_product(a.sequences.begin(), a.sequences.end(), b.sequences.begin(),
                                                std::size_t{0}, std::plus(), std::equal_to());
  if (2 * shared < kMinHashes) return false;
  // Between unit vectors, the cosine distance is half the squared distance.
  const double squared =
      std::inner_product(a.counts.begin(), a.counts.end(), b.counts.begin(), 0.0, std::plus(),
                         [](double x, double y) { return (x - y) * (x - y); });
  return squared / (2 * kSketchScale * kSketchScale) < kMaxCosineDistance;
}

// Copies agree on at least one of these keys, and other texts seldom do.
std::vector<std::uint64_t> band_keys(const Signature& signature, std::string_view group) {
  const std::uint64_t seed = hash_of(std::span(group));
  if (signature.words == 0) return {};
  std::vector<std::uint64_t> keys = {hash_of(std::span<const std::uint32_t>(signature.all_words), seed)};
  if (signature.words < kShortTextWords) return keys;
  for (std::size_t at = 0; at + kBandHashes <= kMinHashes; at += kBandHashes) {
    keys.push_back(hash_of(std::span(signature.sequences).subspan(at, kBandHashes), seed + at));
  }
  return keys;
}

// Open addressing, as a node for each of a large study's millions of keys would cost most of the time.
class BandIndex {
 public:
  explicit BandIndex(std::size_t keys) : slots_(std::bit_ceil(keys * 3 / 2 + 2)) {}

  void add(std::uint64_t key, std::uint32_t rank) {
    std::size_t held = 0;
    Slot& free = probe(key, [&](std::uint32_t) { ++held; });
    if (held < kMaxPerBand) free = {tag_of(key), rank};
  }

  void find(std::uint64_t key, std::vector<std::uint32_t>& ranks) {
    probe(key, [&](std::uint32_t rank) { ranks.push_back(rank); });
  }

 private:
  struct Slot {
    std::uint32_t tag = 0;
    std::uint32_t rank = 0;
  };

  static std::uint32_t tag_of(std::uint64_t key) { return (key >> 32) | 1; }

  template <typename Visit>
  Slot& probe(std::uint64_t key, Visit visit) {
    for (std::size_t at = key;; ++at) {
      Slot& slot = slots_[at & (slots_.size() - 1)];
      if (slot.tag == 0) return slot;
      if (slot.tag == tag_of(key)) visit(slot.rank);
    }
  }

  std::vector<Slot> slots_;
};

}  // namespace

std::string duplicate_signature(std::string_view text) {
  std::vector<std::uint64_t> words;
  for (const std::string_view run : letter_runs(text)) {
    const std::string word = fold(run);
    words.push_back(hash_of(std::span(word)));
  }
  const Signature signature{static_cast<std::uint32_t>(words.size()),
                            std::bit_cast<std::array<std::uint32_t, 2>>(hash_of(std::span(words))),
                            min_hashes(words), count_sketch(words)};
  return {reinterpret_cast<const char*>(&signature), sizeof signature};
}

std::vector<std::optional<std::size_t>> find_copies(
    std::span<const SignedDocument> documents,
    const std::function<bool(std::size_t, std::size_t)>& name_the_same_people) {
  std::vector<std::size_t> by_rank(documents.size());
  std::iota(by_rank.begin(), by_rank.end(), 0);
  std::ranges::stable_sort(by_rank, {}, [&](std::size_t at) {
    return std::tuple(documents[at].date.empty(), documents[at].date, documents[at].id);
  });
  std::vector<std::optional<std::size_t>> originals(documents.size());
  BandIndex kept(documents.size() * (kMinHashes / kBandHashes + 1));
  for (std::uint32_t rank = 0; rank < by_rank.size(); ++rank) {
    const SignedDocument& document = documents[by_rank[rank]];
    const Signature signature = unpack(document);
    const std::vector<std::uint64_t> keys = band_keys(signature, document.group);
    std::vector<std::uint32_t> candidates;
    for (const std::uint64_t key : keys) kept.find(key, candidates);
    std::ranges::sort(candidates);
    candidates.erase(std::ranges::unique(candidates).begin(), candidates.end());
    const auto original = std::ranges::find_if(candidates, [&](std::uint32_t earlier) {
      const SignedDocument& other = documents[by_rank[earlier]];
      if (other.group != document.group) return false;
      const Signature theirs = unpack(other);
      return signature.all_words == theirs.all_words ||
             (are_alike(signature, theirs) &&
              (!name_the_same_people || name_the_same_people(by_rank[rank], by_rank[earlier])));
    });
    if (original != candidates.end()) {
      originals[by_rank[rank]] = by_rank[*original];
    } else {
      for (const std::uint64_t key : keys) kept.add(key, rank);
    }
  }
  return originals;
}

}  // namespace connote
