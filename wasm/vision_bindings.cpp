// The module that reads pictures. It is apart from the core so that it is fetched only when used.

#include <emscripten/bind.h>

#include "base/json.hpp"
#include "vision/recognizer.hpp"

namespace rookery {
namespace {

std::string recognize(const std::string& picture, const std::string& bottom) {
  const auto seen = vision::recognize(picture, from_name<Color>(bottom));
  if (seen) return to_text(*seen);
  return to_text(
      {{"isError", true}, {"error", seen.error().code}, {"message", seen.error().message}});
}

}  // namespace

EMSCRIPTEN_BINDINGS(rookery_vision) {
  emscripten::function("recognize", &recognize);
}

}  // namespace rookery
