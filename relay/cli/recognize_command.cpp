#include <fmt/format.h>

#include "base/limits.hpp"
#include "cli/local_core.hpp"
#include "host/secrets.hpp"

namespace rookery::cli {
namespace {

void print_for_people(const Json& seen) {
  const std::string placement = seen["placement"];
  fmt::print("{}\n", seen["fen"].is_string() ? seen["fen"].get<std::string>() : placement);
  // Standard output holds the position alone, for a pipe, unless its analysis is asked for.
  fmt::print(stderr, "{} is at the bottom ({}).\n",
             capitalized(seen["orientation"].get<std::string>()),
             seen["orientationFrom"].get<std::string>());
  if (!seen["uncertain"].empty())
    fmt::print(stderr, "Uncertain: {}\n", join(seen["uncertain"], " "));
  if (seen.contains("problem"))
    fmt::print(stderr, "Warning: {}\n", seen["problem"].get<std::string>());
  fmt::print(stderr, "{}\n", seen["note"].get<std::string>());
  if (!seen.contains("analysis")) return;
  const Json& analysis = seen["analysis"];
  for (const Json& line : analysis.value("lines", Json::array()))
    fmt::print("{:>6}  {}\n", line["display"].get<std::string>(), join(line["pvSan"], " "));
  if (!analysis.contains("lines"))
    fmt::print("{}\n", analysis.value("status", analysis.value("message", "")));
}

Exit recognize(Invocation& invocation) {
  const std::string file = invocation.text("file");
  // One byte more than is allowed is enough to be refused.
  constexpr std::size_t kMostBytes = limits::kDocumentBytes + 1;
  const auto picture =
      file == "-" ? read_all(stdin, "standard input", kMostBytes) : read_file(file, kMostBytes);
  if (!picture) return fail(picture.error());
  Json arguments = {{"image", to_base64(*picture)}};
  if (invocation.has("--analyze")) arguments["analyze"] = true;
  for (const auto& [flag, name] : {std::pair{"--orientation", "orientation"},
                                   {"--side-to-move", "side_to_move"},
                                   {"--profile", "profile"}})
    if (invocation.has(flag)) arguments[name] = invocation.text(flag);
  return LocalCore::with(invocation, kInMemory, [&](LocalCore& core) {
    const Json data = core.call("recognize_board", arguments);
    if (invocation.has("--json")) fmt::print("{}\n", to_text(data));
    return checked(data).map([&](const Json& seen) {
      if (!invocation.has("--json")) print_for_people(seen);
      return success();
    });
  });
}

}  // namespace

void add_recognize_command(Commands& commands) {
  commands.push_back(
      {"recognize",
       "Print the position in a screenshot or a scanned diagram",
       {{"file", "A PNG, JPEG or WebP; - is standard input", Option::Required},
        {"--orientation", "white or black, the side at the bottom; default: detected"},
        {"--side-to-move", "white or black"},
        {"--analyze", "Add the engine's lines", Option::Flag},
        {"--profile", "instant, quick or deep, for --analyze; default quick"},
        {"--json", "Print all that recognize_board answers", Option::Flag},
        kStockfishOption},
       recognize});
}

}  // namespace rookery::cli
