#include "process/uci_client.hpp"

#include <fmt/format.h>

#include "base/text.hpp"

namespace rookery {

Result<UciClient> UciClient::start(const Settings& settings) {
  auto process = ChildProcess::start(settings.command);
  if (!process) return fail(process.error());
  UciClient client(std::move(*process));
  client.name_ = settings.command[0];
  client.patience_ = settings.patience;
  if (const auto greeted = client.ask("uci", "uciok"); !greeted) {
    return fail("engine_failed",
                fmt::format("{} does not speak UCI. {}", client.name_, greeted.error().message));
  }
  for (const std::string_view option : settings.options) {
    const std::size_t equals = option.find('=');
    if (equals == std::string_view::npos)
      return bad_request(fmt::format("Write the option \"{}\" as NAME=VALUE.", option));
    const auto set =
        client.set_option(trim(option.substr(0, equals)), trim(option.substr(equals + 1)));
    if (!set) return fail(set.error());
  }
  return client;
}

Result<> UciClient::new_game(bool chess960) {
  if (chess960 != chess960_) {
    if (auto set = set_option("UCI_Chess960", chess960 ? "true" : "false"); !set) return set;
  }
  chess960_ = chess960;
  process_.write_line("ucinewgame");
  return ask("isready", "readyok");
}

Result<UciClient::Answer> UciClient::search(const SearchRequest& request,
                                            const std::atomic<bool>& cancelled) {
  constexpr Milliseconds kWithoutTimeLimit = 600'000;
  process_.write_line(uci::position_command(request.line));
  process_.write_line(uci::go_command(request));
  uci::ReportReader reader(request.line.position());
  const auto read =
      read_search(reader, request.budget.deadline().value_or(kWithoutTimeLimit), cancelled);
  if (!read) return fail(read.error());
  if (!reader.refusal().empty())
    return bad_request(fmt::format("{} refuses this position: {}", name_, reader.refusal()));
  if (!reader.best_move()) return fail("illegal_move", reader.best_move().error().message);
  return Answer{*reader.best_move(), reader.report()};
}

Result<SearchReport> UciClient::analyze(const SearchRequest& request,
                                        const std::atomic<bool>& cancelled) {
  const bool chess960 = request.line.start().is_chess960();
  set_if_offered("MultiPV", std::to_string(request.lines));
  if (request.starts_fresh || chess960 != chess960_) {
    if (const auto ready = new_game(chess960); !ready) return fail(ready.error());
  }
  auto answer = search(request, cancelled);
  if (answer) return std::move(answer->report);
  if (!cancelled) return fail(answer.error());
  process_.write_line("stop");
  uci::ReportReader reader(request.line.position());
  return read_search(reader, 0, false).map([&] { return reader.report(); });
}

ChildProcess::Deadline UciClient::deadline_after(Milliseconds expected) const {
  return std::chrono::steady_clock::now() + std::chrono::milliseconds(expected + patience_);
}

Result<> UciClient::read_search(uci::ReportReader& reader, Milliseconds expected,
                                const std::atomic<bool>& cancelled) {
  for (const auto deadline = deadline_after(expected);;) {
    const auto line = process_.read_line(deadline, cancelled);
    if (!line) return fail(line.error());
    if (reader.read(*line)) return {};
  }
}

Result<> UciClient::ask(std::string_view question, std::string_view answer) {
  constexpr std::string_view kName = "id name ";
  constexpr std::string_view kOption = "option name ";
  process_.write_line(question);
  const auto deadline = deadline_after(0);
  for (;;) {
    const auto line = process_.read_line(deadline, false);
    if (!line) return fail(line.error());
    if (line->starts_with(kName)) name_ = on_one_line(line->substr(kName.size()));
    if (line->starts_with(kOption))
      options_.insert(
          to_lower(trim(line->substr(kOption.size(), line->find(" type ") - kOption.size()))));
    if (trim(*line) == answer) return {};
  }
}

Result<> UciClient::set_option(std::string_view name, std::string_view value) {
  if (options_.count(to_lower(name)) == 0)
    return bad_request(fmt::format("{} has no option \"{}\".", name_, excerpt(name)));
  process_.write_line(on_one_line(fmt::format("setoption name {} value {}", name, value)));
  return {};
}

}  // namespace rookery
