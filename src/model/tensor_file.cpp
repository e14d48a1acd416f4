#include "model/tensor_file.h"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <fstream>
#include <nlohmann/json.hpp>

#include "connote/error.h"
#include "model/kernels.h"

namespace connote {
namespace {

static_assert(std::endian::native == std::endian::little, "safetensors files are little-endian");

constexpr std::uint64_t kLongestHeader = 16 << 20;

QuantisedMatrix quantise_rows(const Matrix& matrix) {
  QuantisedMatrix result{matrix.columns(), std::vector<std::int8_t>(matrix.values().size())};
  std::vector<std::uint8_t> shifted(matrix.columns());
  for (std::size_t row = 0; row < matrix.rows(); ++row) {
    result.scales.push_back(quantise(matrix.row(row), shifted.data()));
    std::ranges::transform(shifted, result.values.data() + row * matrix.columns(),
                           [](int value) { return static_cast<std::int8_t>(value - kZeroPoint); });
  }
  return result;
}

}  // namespace

TensorFile::TensorFile(std::filesystem::path path) : path_(std::move(path)) {
  std::error_code error;
  const std::uint64_t size = std::filesystem::file_size(path_, error);
  if (error) reject(error.message());
  std::ifstream file(path_, std::ios::binary);
  if (!file) reject("it cannot be opened");
  std::uint64_t header_size = 0;
  file.read(reinterpret_cast<char*>(&header_size), sizeof header_size);
  if (!file || header_size > kLongestHeader) reject("it is not a safetensors file");
  std::string header(header_size, ' ');
  if (!file.read(header.data(), std::ssize(header))) reject("it is cut short");
  const std::uint64_t data_begin = sizeof header_size + header_size;
  try {
    const auto tensors = nlohmann::json::parse(header);
    for (const auto& [name, tensor] : tensors.items()) {
      if (name == "__metadata__") continue;
      const auto [begin, end] = tensor.at("data_offsets").get<std::array<std::uint64_t, 2>>();
      if (begin > end || end > size - data_begin) reject("it is cut short");
      entries_[name] = {tensor.at("dtype"), tensor.at("shape"), data_begin + begin, end - begin};
    }
  } catch (const nlohmann::json::exception&) {
    reject("it is not a safetensors file");
  }
}

void TensorFile::reject(std::string_view reason) const {
  throw InputError(fmt::format("Cannot use {}: {}. Restore the file or name another model folder.",
                               path_.string(), reason));
}

const TensorFile::Entry& TensorFile::entry(const std::string& name) const {
  const auto found = entries_.find(name);
  if (found == entries_.end()) reject(fmt::format("it has no tensor {}", name));
  return found->second;
}

const TensorFile::Entry& TensorFile::matrix_entry(const std::string& name) const {
  const Entry& found = entry(name);
  if (found.shape.size() != 2 || found.bytes == 0) reject(fmt::format("{} is not a matrix", name));
  return found;
}

template <typename Value>
std::vector<Value> TensorFile::read(const std::string& name, std::string_view type) const {
  const Entry& tensor = entry(name);
  if (tensor.type != type) reject(fmt::format("{} is {} and must be {}", name, tensor.type, type));
  double bytes = sizeof(Value);  // A product of sizes cannot wrap around in a double.
  for (const std::uint32_t size : tensor.shape) bytes *= size;
  if (bytes != static_cast<double>(tensor.bytes)) reject(fmt::format("{} does not fill its shape", name));
  std::vector<Value> values(tensor.bytes / sizeof(Value));
  std::ifstream file(path_, std::ios::binary);
  file.seekg(static_cast<std::streamoff>(tensor.begin));
  file.read(reinterpret_cast<char*>(values.data()), static_cast<std::streamsize>(tensor.bytes));
  if (!file) reject("it is cut short");
  return values;
}

std::vector<float> TensorFile::floats(const std::string& name) const {
  std::vector<float> values = read<float>(name, "F32");
  if (!std::ranges::all_of(values, [](float value) { return std::isfinite(value); })) {
    reject(fmt::format("{} has values that are not finite", name));
  }
  return values;
}

std::vector<float> TensorFile::floats(const std::string& name, std::size_t count) const {
  std::vector<float> values = floats(name);
  if (values.size() != count)
    reject(fmt::format("{} has {} values and needs {}", name, values.size(), count));
  return values;
}

Matrix TensorFile::matrix(const std::string& name) const {
  const Entry& tensor = matrix_entry(name);
  const std::vector<float> values = floats(name);
  Matrix result(tensor.shape[0], tensor.shape[1]);
  std::ranges::copy(values, result.values().begin());
  return result;
}

QuantisedMatrix TensorFile::quantised(const std::string& name) const {
  const std::string weight = name + ".weight";
  const Entry& tensor = matrix_entry(weight);
  if (tensor.type == "F32") return quantise_rows(matrix(weight));
  return {tensor.shape[1], read<std::int8_t>(weight, "I8"), floats(name + ".scale", tensor.shape[0])};
}

}  // namespace connote
