#include "cli/arena_output.hpp"

#include <fmt/format.h>

#include "arena/report.hpp"
#include "base/json.hpp"
#include "fields/json_fields.hpp"
#include "serve/embedded.hpp"

namespace rookery::cli {
namespace {

constexpr std::array<std::string_view, 5> kFileOptions = {"--json", "--csv", "--pgn", "--html",
                                                          "--transcripts"};

Task<> write_form(std::string_view option, const Arena& arena, WritePiece write) {
  const Principal who;
  if (option == "--pgn") {
    co_await write_pgn(arena, write);
  } else if (option == "--transcripts") {
    co_await write_transcripts(who, arena, write);
  } else if (option == "--html") {
    const std::string page = co_await report_html(who, arena, embedded::file("report.html"));
    co_await write(page);
  } else if (option == "--csv") {
    co_await write(standings_csv(standings_of(arena)));
  } else {
    const Json view = to_json(slot_of(view_for(who, arena)));
    co_await write(view.dump(2, ' ', false, Json::error_handler_t::replace) + "\n");
  }
}

Task<> write_output(std::string_view option, std::string path, const Arena& arena) {
  std::optional<File> file;
  if (path != "-") file = co_await File::open(path, File::Mode::Write);
  const WritePiece write = [&](std::string_view piece) -> Result<> {
    std::FILE* stream = file ? file->stream() : stdout;
    const bool is_written = std::fwrite(piece.data(), 1, piece.size(), stream) == piece.size() &&
                            std::fflush(stream) == 0;
    return is_written ? Result<>() : file_failure("write", path);
  };
  co_await write_form(option, arena, write);
}

void print_tables(const Arena& arena) {
  const std::vector<Standing> standings = standings_of(arena);
  fmt::print("{}\n\n{}\n{}\n", arena.plan().name, standings_table(standings, arena.plan().format),
             describe_scale(arena.tournament()));
  if (const std::string quality = quality_table(standings); !quality.empty())
    fmt::print("\n{}\nThe moves were judged by {}. Those in lost positions do not count.\n",
               quality, *arena.reviews().judge());
  (void)std::fflush(stdout);
}

}  // namespace

void ProgressBar::show(const Arena& arena) {
  constexpr std::size_t kWidth = 30;
  const bool is_finished = arena.status() == Arena::Status::Finished;
  const std::size_t planned = is_finished ? arena.games_ended() : arena.tournament().length();
  std::string line = fmt::format(
      "[{:<{}}] {}/{} {}", std::string(kWidth * arena.games_ended() / planned, '#'), kWidth,
      arena.games_ended(), planned, arena.plan().format == Format::Puzzles ? "answers" : "games");
  if (is_terminal_ && arena.tokens_spent() > 0)
    line += fmt::format(", {} tokens", arena.tokens_spent());
  if (is_terminal_ && arena.reviews().waiting() > 0)
    line += fmt::format(", {} to judge", arena.reviews().waiting());
  if (line != shown_)
    fmt::print(stderr, "{}{}", is_terminal_ ? "\r\x1b[K" : "", is_terminal_ ? line : line + "\n");
  shown_ = std::move(line);
}

void ProgressBar::leave() const {
  if (is_terminal_) fmt::print(stderr, "\n");
}

Result<> check_outputs(const Invocation& invocation, const ArenaPlan& plan) {
  if (invocation.has("--pgn") && !require_chess(plan.variant()))
    return bad_request("--pgn is only for chess.");
  for (const std::string_view option : kFileOptions) {
    if (invocation.text(option, "-") == "-") continue;
    if (const auto file = File::open(invocation.text(option), File::Mode::Append); !file)
      return fail(file.error());
  }
  return {};
}

Task<> report(const Invocation& invocation, const Arena& arena) {
  Result<> written;
  bool has_printed = false;
  for (const std::string_view option : kFileOptions) {
    if (!invocation.has(option)) continue;
    has_printed = has_printed || invocation.text(option) == "-";
    Result<> saved = co_await attempt(write_output(option, invocation.text(option), arena));
    if (!saved) written = std::move(saved);
  }
  if (!has_printed) print_tables(arena);
  co_await written;
  const std::optional<std::string> problem = arena.problem();
  // A failure is printed only when the command ends.
  if (problem && invocation.has("--stay")) fmt::print(stderr, "It has stopped. {}\n", *problem);
  if (!problem && !arena.is_busy()) co_return;
  co_await Result<>(fail("stopped", problem.value_or("The arena was interrupted.") +
                                        " The same command takes it up again."));
}

}  // namespace rookery::cli
