// All that JavaScript sees of the core. src/core-types.ts declares the same names.

#include <emscripten/bind.h>
#include <emscripten/emscripten.h>
#include <emscripten/val.h>

#include "bridge.hpp"
#include "notation/pgn_reader.hpp"
#include "search/uci_engine.hpp"
#include "shared_table.hpp"

namespace rookery {
namespace {

using emscripten::val;

class ScriptedEngine : private UciHost {
 public:
  ScriptedEngine(val write, val poll, double seed)
      : write_(std::move(write)), poll_(std::move(poll)), engine_(*this, std::uint64_t(seed)) {}

  bool handle(std::string line) { return engine_.handle(std::move(line)); }

 private:
  Milliseconds now() override { return Milliseconds(emscripten_get_now()); }
  void write(std::string_view line) override { write_(std::string(line)); }
  std::optional<std::string> poll() override {
    const val line = poll_();
    return line.isString() ? std::optional(line.as<std::string>()) : std::nullopt;
  }
  SharedTable* shared_table() override { return scripted_shared_table(); }

  val write_;
  val poll_;
  UciEngine engine_;
};

std::unique_ptr<Bridge> make_bridge(const val& send, double seed, int move_delay, int review_width,
                                    const val& external) {
  Bridge::Settings settings{std::uint64_t(seed), move_delay, std::size_t(review_width)};
  if (!external.isUndefined())
    settings.external = {external["name"].as<std::string>(), external["digest"].as<std::string>()};
  return std::make_unique<Bridge>([send](const std::string& message) { send(message); }, settings);
}

std::string describe_tools() {
  return to_text(describe(page_catalogue()));
}

/// Reads and checks every move of a PGN file, and returns the number of main-line plies.
double replay_pgn(const std::string& bytes) {
  std::size_t plies = 0;
  PgnReader reader([&](const PgnGame& game) { plies += game.tree.main_line().size(); });
  reader.feed(bytes);
  reader.finish();
  return double(plies);
}

}  // namespace

EMSCRIPTEN_BINDINGS(rookery) {
  emscripten::class_<ScriptedEngine>("UciEngine")
      .constructor<val, val, double>()
      .function("handle", &ScriptedEngine::handle);
  emscripten::class_<Bridge>("Toolbox")
      .constructor(&make_bridge)
      .function("call", &Bridge::call)
      .function("cancel", &Bridge::cancel)
      .function("answer", &Bridge::answer);
  emscripten::function("describeTools", &describe_tools);
  emscripten::function("replayPgn", &replay_pgn);
}

}  // namespace rookery
