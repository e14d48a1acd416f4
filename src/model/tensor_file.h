#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "model/matrix.h"

namespace connote {

// A matrix as integers in -127..127, each row with the scale that restores it.
struct QuantisedMatrix {
  std::size_t columns = 0;
  std::vector<std::int8_t> values;
  std::vector<float> scales;

  std::size_t rows() const { return scales.size(); }
};

// A safetensors file. Each tensor is read when asked for, so the object is small.
// Every method throws InputError if the file is damaged or the tensor is missing or of another kind.
class TensorFile {
 public:
  explicit TensorFile(std::filesystem::path path);

  bool contains(const std::string& name) const { return entries_.contains(name); }

  // An F32 tensor of any shape, flattened.
  std::vector<float> floats(const std::string& name) const;
  // The same, which must have `count` values.
  std::vector<float> floats(const std::string& name, std::size_t count) const;
  // An F32 tensor of two dimensions.
  Matrix matrix(const std::string& name) const;
  // NAME.weight as I8 with its NAME.scale, or as F32 and quantised here.
  QuantisedMatrix quantised(const std::string& name) const;

  // Throws the InputError that says the file is unusable, and why.
  [[noreturn]] void reject(std::string_view reason) const;

 private:
  struct Entry {
    std::string type;
    std::vector<std::uint32_t> shape;
    std::uint64_t begin = 0;  // From the start of the file.
    std::uint64_t bytes = 0;
  };

  const Entry& entry(const std::string& name) const;
  const Entry& matrix_entry(const std::string& name) const;
  template <typename Value>
  std::vector<Value> read(const std::string& name, std::string_view type) const;

  std::filesystem::path path_;
  std::map<std::string, Entry> entries_;
};

}  // namespace connote
