#include <cmath>
#include <nlohmann/json.hpp>

#include "table/cells.h"
#include "table/encoders.h"

namespace connote {
namespace {

nlohmann::ordered_json json_value(const Cell& cell) {
  return std::visit(
      [&]<typename Value>(const Value& value) -> nlohmann::ordered_json {
        if constexpr (std::same_as<Value, std::monostate>) {
          return nullptr;
        } else if constexpr (std::same_as<Value, float>) {
          // Through its text, so that 0.1f does not widen to 0.10000000149.
          return std::isfinite(value) ? nlohmann::ordered_json::parse(cell_text(cell)) : nullptr;
        } else {
          return value;
        }
      },
      cell);
}

class JsonlEncoder : public TableEncoder {
 public:
  explicit JsonlEncoder(WholeFile& file) : file_(file) {}

  void write(const Table& part) override {
    const std::vector<std::string> names = column_names(part);
    const bool ascii_only = file_.is_terminal();
    for_each_row(part, [&](std::span<const Cell> cells) {
      nlohmann::ordered_json row;
      for (std::size_t at = 0; at < cells.size(); ++at) row[names[at]] = json_value(cells[at]);
      file_.write(row.dump(-1, ' ', ascii_only, nlohmann::json::error_handler_t::replace) + '\n');
    });
  }

 private:
  WholeFile& file_;
};

}  // namespace

std::unique_ptr<TableEncoder> jsonl_encoder(WholeFile& file) { return std::make_unique<JsonlEncoder>(file); }

}  // namespace connote
