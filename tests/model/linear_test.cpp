#include "model/linear.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <cmath>

#include "connote/error.h"
#include "model/random_rows.h"
#include "scratch.h"

namespace connote {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

std::string safetensors(const std::string& header, std::span<const float> values) {
  const std::uint64_t size = header.size();
  return std::string(reinterpret_cast<const char*>(&size), sizeof size) + header +
         std::string(reinterpret_cast<const char*>(values.data()), values.size_bytes());
}

std::string file_of(const Matrix& weights) {
  return safetensors(
      fmt::format(R"({{"map.weight":{{"dtype":"F32","shape":[{},{}],"data_offsets":[0,{}]}}}})",
                  weights.rows(), weights.columns(), weights.values().size_bytes()),
      weights.values());
}

// Whole numbers that reach 127 in every row are not changed by quantising.
Matrix whole_numbers(std::size_t rows, std::size_t columns) {
  Matrix matrix = random_rows(rows, columns, 127);
  for (float& value : matrix.values()) value = std::round(value);
  for (std::size_t row = 0; row < rows; ++row) matrix(row, row % columns) = 127;
  std::ranges::fill(matrix.row(0), 127.0F);  // The products that saturate without VNNI.
  return matrix;
}

TEST(Linear, MultipliesIntegersExactly) {
  const Scratch scratch;
  for (const auto& [outputs, inputs] : {std::pair{3, 384}, {70, 5}, {1024, 130}}) {
    const Matrix weights = whole_numbers(outputs, inputs);
    const Linear map(TensorFile(scratch.write("map", file_of(weights))), "map");
    for (const std::size_t rows : {1, 9, 96, 203}) {
      const Matrix input = whole_numbers(rows, inputs);
      EXPECT_TRUE(map.apply(input) == dot_rows(input, weights)) << rows << ' ' << inputs << ' ' << outputs;
    }
  }
}

TEST(Linear, MultipliesSmallWeightsExactlyAtTheLimitOfShortSums) {
  constexpr std::size_t kInputs = 48;
  Matrix input = whole_numbers(13, kInputs);
  std::ranges::fill(input.row(1), -127.0F);
  for (const int largest : {16, 17, -16, -17}) {
    Matrix weights = random_rows(40, kInputs, 16);
    for (float& value : weights.values()) value = std::round(value);
    std::ranges::fill(weights.row(3), static_cast<float>(largest));
    const Linear map(QuantisedMatrix{
        kInputs, {weights.values().begin(), weights.values().end()}, std::vector<float>(weights.rows(), 1)});
    EXPECT_TRUE(map.apply(input) == dot_rows(input, weights)) << largest;
  }
}

TEST(Linear, FusesGelu) {
  const Scratch scratch;
  const Linear map(TensorFile(scratch.write("map", file_of(random_rows(19, 12)))), "map");
  const Matrix input = random_rows(4, 12);
  Matrix apart = map.apply(input);
  gelu(apart.values());
  EXPECT_TRUE(map.apply(input, Activation::gelu) == apart);
  EXPECT_THROW(map.apply(random_rows(4, 11)), std::invalid_argument);
}

TEST(TensorFile, RefusesEveryTruncation) {
  const Scratch scratch;
  const std::string whole = file_of(random_rows(2, 3));
  for (std::size_t size = 0; size < whole.size(); ++size) {
    EXPECT_THROW(TensorFile(scratch.write("cut", whole.substr(0, size))), InputError) << size;
  }
}

TEST(TensorFile, SaysWhatIsWrong) {
  const Scratch scratch;
  const auto expect_refusal = [&](const std::string& content, const char* reason) {
    EXPECT_THAT([&] { Linear(TensorFile(scratch.write("file", content)), "map"); },
                ThrowsMessage<InputError>(HasSubstr(reason)));
  };
  const auto tensor = [](const char* type, const char* shape, float value = 0) {
    return safetensors(
        fmt::format(R"({{"map.weight":{{"dtype":"{}","shape":{},"data_offsets":[0,4]}}}})", type, shape),
        std::vector{value});
  };
  expect_refusal("version 1, a pointer to a large file", "not a safetensors file");
  expect_refusal(safetensors("[1]", {}), "not a safetensors file");
  expect_refusal(safetensors("{}", {}), "no tensor map.weight");
  expect_refusal(tensor("F16", "[1,2]"), "is F16");
  expect_refusal(tensor("F32", "[1]"), "not a matrix");
  expect_refusal(tensor("F32", "[4000000000,4000000000]"), "does not fill its shape");
  expect_refusal(tensor("F32", "[1,1]", NAN), "not finite");
  expect_refusal(tensor("I8", "[2,2]"), "no tensor map.scale");
}

}  // namespace
}  // namespace connote
