#pragma once

#include <tbb/scalable_allocator.h>

#include <boost/core/noinit_adaptor.hpp>
#include <cstddef>
#include <span>
#include <vector>

namespace connote {

// TBB starts large blocks on a cache line, so that vector loads do not straddle two, and reuses them, where
// malloc would fault them in anew for each batch. AddressSanitizer watches only malloc.
template <typename Value>
#ifdef __SANITIZE_ADDRESS__
using AlignedVector = std::vector<Value>;
#else
using AlignedVector = std::vector<Value, tbb::scalable_allocator<Value>>;
#endif

constexpr std::size_t round_up(std::size_t count, std::size_t step) {
  return (count + step - 1) / step * step;
}

// Consecutive rows of a matrix, which must outlive the view.
template <typename Value>
class BasicRows {
 public:
  BasicRows(Value* values, std::size_t rows, std::size_t columns)
      : values_(values), rows_(rows), columns_(columns) {}
  // One row.
  BasicRows(std::span<Value> row) : BasicRows(row.data(), 1, row.size()) {}
  operator BasicRows<const Value>() const { return {values_, rows_, columns_}; }

  std::size_t rows() const { return rows_; }
  std::size_t columns() const { return columns_; }
  std::span<Value> row(std::size_t index) const { return {values_ + index * columns_, columns_}; }
  BasicRows slice(std::size_t first, std::size_t count) const {
    return {values_ + first * columns_, count, columns_};
  }

 private:
  Value* values_;
  std::size_t rows_;
  std::size_t columns_;
};

using Rows = BasicRows<const float>;
using MutableRows = BasicRows<float>;

// Floats in row-major order, zero at first.
class Matrix {
 public:
  Matrix() = default;
  Matrix(std::size_t rows, std::size_t columns)
      : values_(rows * columns, 0.0F), rows_(rows), columns_(columns) {}

  // Not cleared, for a caller that sets every value.
  static Matrix unset(std::size_t rows, std::size_t columns) {
    Matrix matrix;
    matrix.values_.resize(rows * columns);
    matrix.rows_ = rows;
    matrix.columns_ = columns;
    return matrix;
  }

  std::size_t rows() const { return rows_; }
  std::size_t columns() const { return columns_; }

  std::span<float> values() { return values_; }
  std::span<const float> values() const { return values_; }
  std::span<float> row(std::size_t index) { return values().subspan(index * columns_, columns_); }
  std::span<const float> row(std::size_t index) const { return values().subspan(index * columns_, columns_); }
  float& operator()(std::size_t row, std::size_t column) { return values_[row * columns_ + column]; }
  float operator()(std::size_t row, std::size_t column) const { return values_[row * columns_ + column]; }

  operator MutableRows() { return {values_.data(), rows_, columns_}; }
  operator Rows() const { return {values_.data(), rows_, columns_}; }
  MutableRows slice(std::size_t first, std::size_t count) { return MutableRows(*this).slice(first, count); }
  Rows slice(std::size_t first, std::size_t count) const { return Rows(*this).slice(first, count); }

  bool operator==(const Matrix& other) const { return rows_ == other.rows_ && values_ == other.values_; }

 private:
  std::vector<float, boost::noinit_adaptor<AlignedVector<float>::allocator_type>> values_;
  std::size_t rows_ = 0;
  std::size_t columns_ = 0;
};

}  // namespace connote
