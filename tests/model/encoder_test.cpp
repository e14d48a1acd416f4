#include "model/encoder.h"

#include <gmock/gmock.h>
#include <hwy/targets.h>

#include <cmath>
#include <future>

#include "connote/error.h"
#include "model/kernels.h"
#include "model/tensor_file.h"
#include "scratch.h"

namespace connote {
namespace {

// As in training/fixtures.py.
constexpr std::size_t kEarlierLayers = 1;
constexpr std::size_t kRowStep = 8;

std::filesystem::path fixture(std::string_view name) {
  return std::filesystem::path(CONNOTE_SOURCE_DIR "/tests/fixtures") / name;
}

const Encoder& shipped() {
  static const Encoder kEncoder(CONNOTE_SOURCE_DIR "/models");
  return kEncoder;
}

double relative_error(const Matrix& states, Matrix expected) {
  const double size = dot(expected.values(), expected.values());
  for (std::size_t row = 0; row < expected.rows(); ++row)
    add_scaled(expected.row(row), states.row(row * kRowStep), -1);
  return std::sqrt(dot(expected.values(), expected.values()) / size);
}

Window window_of(const Matrix& pieces) {
  Window window;
  for (std::size_t row = 0; row < pieces.rows(); ++row) {
    window.push_back(
        {PieceId{static_cast<std::uint32_t>(pieces(row, 0))}, static_cast<std::uint8_t>(pieces(row, 1))});
  }
  return window;
}

// Rounding to int8 has an error of its own, and the C++ code may add little to that.
void expect_states(const Encoder& encoder, const TensorFile& expected) {
  for (const std::string number : {"0", "1"}) {
    const Window window = window_of(expected.matrix(number + ".pieces"));
    const EncoderStates states = encoder.encode({&window, 1}, kEarlierLayers);
    for (const auto& [name, found] : {std::pair{".earlier", &states.earlier}, {".last", &states.last}}) {
      const double allowed = std::min(0.15, 1.4 * expected.floats(number + name + ".int8_error", 1)[0]);
      EXPECT_LT(relative_error(*found, expected.matrix(number + name)), allowed)
          << "If the weights have changed, run training/fixtures.py.";
    }
  }
}

std::vector<Window> windows_of(std::initializer_list<std::uint32_t> lengths) {
  std::vector<Window> windows;
  for (const std::uint32_t length : lengths) {
    Window& window = windows.emplace_back();
    for (std::uint32_t at = 0; at < length; ++at) {
      window.push_back({PieceId{2000 + (length + at) * 7919 % 20000}, static_cast<std::uint8_t>(at % 2)});
    }
  }
  return windows;
}

TEST(Encoder, MatchesPyTorchOnTheShippedModel) {
  expect_states(shipped(), TensorFile(fixture("encoder-states.safetensors")));
}

TEST(Encoder, MatchesPyTorchOnAFloatModelOfOddSizes) {
  expect_states(Encoder(fixture("odd-model")), TensorFile(fixture("odd-model/states.safetensors")));
}

TEST(Encoder, GivesAWindowTheSameBitsInAnyBatchAndThread) {
  const std::vector<Window> windows = windows_of({128, 3, 0, 101, 127, 128, 17, 128, 99, 128, 2});
  const auto encode_all = [&] { return shipped().encode(windows, 2); };
  auto beside = std::async(std::launch::async, encode_all);
  const EncoderStates together = encode_all();
  EXPECT_TRUE(beside.get().last == together.last);
  for (std::size_t first = 0; const Window& window : windows) {
    const EncoderStates alone = shipped().encode({&window, 1}, 2);
    for (std::size_t row = 0; row < window.size(); ++row, ++first) {
      ASSERT_TRUE(std::ranges::equal(alone.last.row(row), together.last.row(first)));
      ASSERT_TRUE(std::ranges::equal(alone.earlier.row(row), together.earlier.row(first)));
    }
  }
}

TEST(Encoder, GivesTheSameBitsWithAndWithoutAvx512) {
  const std::vector<Window> windows = windows_of({45});
  const Matrix widest = shipped().encode(windows, 0).last;
  if ((hwy::SupportedTargets() & HWY_AVX3) == 0) GTEST_SKIP() << "AVX-512 is not in use.";
  hwy::SetSupportedTargetsForTest(HWY_AVX2);
  const Matrix narrower = shipped().encode(windows, 0).last;
  hwy::SetSupportedTargetsForTest(0);
  EXPECT_TRUE(narrower == widest);
}

TEST(Encoder, HasQuickLayersThatGiveNearlyTheSameStates) {
  const Matrix pieces = TensorFile(fixture("encoder-states.safetensors")).matrix("1.pieces");
  const Window window = window_of(pieces);
  const Matrix whole = shipped().encode({&window, 1}, 0).last;
  const Matrix quick = Encoder(CONNOTE_SOURCE_DIR "/models", Layers::quick).encode({&window, 1}, 0).last;
  const auto size = [](const Matrix& states) { return std::sqrt(dot(states.values(), states.values())); };
  EXPECT_FALSE(quick == whole);
  EXPECT_GT(dot(quick.values(), whole.values()) / (size(quick) * size(whole)), 0.9);
}

TEST(Encoder, RefusesPiecesOutsideItsEmbeddings) {
  const Encoder encoder(fixture("odd-model"));
  for (const Window& window : {Window{{PieceId{20}}}, Window{{PieceId{0}, 3}}, Window(46)}) {
    EXPECT_THROW(encoder.encode({&window, 1}, 0), std::out_of_range);
  }
}

TEST(Encoder, NamesWhatIsWrongWithAModelFolder) {
  const Scratch scratch;
  const auto expect_refusal = [&](const char* reason) {
    EXPECT_THAT([&] { Encoder{scratch.path()}; },
                testing::ThrowsMessage<InputError>(testing::HasSubstr(reason)));
  };
  const auto write_config = [&](std::string_view from, std::string_view to) {
    std::string config = file_content(fixture("odd-model/config.json"));
    scratch.write("config.json", config.replace(config.find(from), from.size(), to));
  };
  expect_refusal("config.json: it cannot be opened");
  write_config("{", R"({"hidden_act": "relu", )");
  expect_refusal("hidden_act must be gelu");
  write_config("45", "-1");
  expect_refusal("max_position_embeddings must be a positive number");
  write_config("20", "21");
  expect_refusal("model.safetensors: No such file");
  copy(fixture("odd-model/model.safetensors"), scratch.path());
  expect_refusal("do not have the sizes in config.json");
}

}  // namespace
}  // namespace connote
