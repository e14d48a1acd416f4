#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "connote/affect.h"
#include "model/matrix.h"
#include "read/table.h"

namespace connote {

// What is to be recognised.
struct LabelScheme {
  AffectTask task = AffectTask::single_label;
  std::vector<std::string> names;    // Of the labels, or of the scales.
  std::vector<std::string> columns;  // Where the table has them.
  std::string text_column;
};

// The usable rows of a labelled table.
struct LabelledTexts {
  std::string source;
  LabelScheme scheme;
  std::vector<std::string> texts;
  std::vector<std::size_t> row_numbers;
  // A row for each text and a column for each name: 1 if it has that label and else 0, or its number.
  Matrix targets;
  // Texts that are not independent share one. They count from 0 up.
  std::vector<std::size_t> groups;
  std::vector<std::string> notes;

  std::size_t group_count() const;
  std::size_t texts_with(std::size_t label) const;
};

// What stands for a text where texts are compared: letter case and spacing do not count.
std::uint64_t text_key(std::string_view text);

// `known` is the scheme of a trained model, whose names come first. Throws InputError for unclear columns,
// and with its row for an unusable cell.
LabelledTexts read_labelled_texts(const AffectTraining& options, const LabelScheme* known = nullptr);

// Keeps the given rows.
void keep_rows(LabelledTexts& labelled, std::span<const std::size_t> rows);

Matrix rows_of(const Matrix& matrix, std::span<const std::size_t> rows);

}  // namespace connote
