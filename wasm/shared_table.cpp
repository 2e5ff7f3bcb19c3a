#include "shared_table.hpp"

#include <emscripten/emscripten.h>

// Direct imports, since a call through embind would cost more than the entry saves.
// clang-format off
EM_JS(bool, rookery_has_table, (), { return Module['sharedTable'] !== undefined; })

EM_JS(void, rookery_read_entry, (std::uint32_t place, void* words), {
  const table = Module['sharedTable'];
  const first = (place << 2) & (table.length - 1);
  for (let word = 0; word < 4; word++) HEAP32[(words >> 2) + word] = table[first + word];
})

EM_JS(void, rookery_write_entry, (std::uint32_t place, const void* words), {
  const table = Module['sharedTable'];
  const first = (place << 2) & (table.length - 1);
  for (let word = 0; word < 4; word++) table[first + word] = HEAP32[(words >> 2) + word];
})
// clang-format on

namespace rookery {
namespace {

class ScriptedTable : public SharedTable {
 public:
  Words read(std::uint32_t place) override {
    Words words;
    rookery_read_entry(place, words.data());
    return words;
  }
  void write(std::uint32_t place, const Words& words) override {
    rookery_write_entry(place, words.data());
  }
};

}  // namespace

SharedTable* scripted_shared_table() {
  static ScriptedTable table;
  return rookery_has_table() ? &table : nullptr;
}

}  // namespace rookery
