// All that JavaScript sees of the core. src/core-types.ts declares the same names.

#include <emscripten/bind.h>
#include <emscripten/emscripten.h>
#include <emscripten/val.h>

#include "bridge.hpp"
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

std::unique_ptr<Bridge> make_bridge(const val& send, const std::string& settings) {
  return std::make_unique<Bridge>([send](const std::string& message) { send(message); },
                                  *from_json_text<Bridge::Settings>(settings));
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
      .function("answer", &Bridge::answer)
      .function("answerBytes", &Bridge::answer_bytes)
      .function("answerPiece", &Bridge::answer_piece)
      .function("names", &Bridge::names);
}

}  // namespace rookery
