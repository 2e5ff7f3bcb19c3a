#include <iostream>

#include <CLI/CLI.hpp>

#include "lab.hpp"

namespace rookery::lab {
namespace {

void add_engine(CLI::App& command, const std::string& name, UciClient::Settings& settings) {
  command
      .add_option_function<std::string>(
          "--" + name,
          [&](const std::string& text) { settings.command = CLI::detail::split_up(text); },
          "A UCI engine's command line")
      ->required();
  command.add_option("--" + name + "-option", settings.options,
                     "One of its options, as NAME=VALUE");
}

int run(int argc, char** argv) {
  CLI::App app("Rookery's engine workshop", "rookery-lab");
  app.require_subcommand(1)->option_defaults()->always_capture_default();
  Result<> done;

  LabelOptions labelling;
  CLI::App& labeller =
      *app.add_subcommand("label", "Print scored positions from an engine's games");
  add_engine(labeller, "engine", labelling.engine);
  labeller.add_option("--games", labelling.games)->check(CLI::PositiveNumber);
  labeller.add_option("--depth", labelling.depth)->check(CLI::PositiveNumber);
  labeller.add_option("--seed", labelling.seed);
  labeller.callback([&] { done = label(labelling); });

  FitOptions fitting;
  CLI::App& fitter = *app.add_subcommand("fit", "Print the evaluation's weights, fitted to labels");
  fitter.add_option("labels", fitting.labels)->required()->check(CLI::ExistingFile);
  fitter.add_option("--epochs", fitting.epochs)->check(CLI::PositiveNumber);
  fitter.add_option("--seed", fitting.seed);
  fitter.callback([&] { done = fit(fitting); });

  MatchOptions playing;
  CLI::App& runner = *app.add_subcommand("match", "Play two UCI engines against each other");
  add_engine(runner, "first", playing.players[0]);
  add_engine(runner, "second", playing.players[1]);
  runner.add_option("--pairs", playing.pairs, "Openings, each played twice")
      ->check(CLI::PositiveNumber);
  runner.add_option("--movetime", playing.budget.time, "Milliseconds a move (100 without --nodes)")
      ->check(CLI::PositiveNumber);
  runner.add_option("--nodes", playing.budget.nodes, "Nodes a move")->check(CLI::PositiveNumber);
  runner.add_option("--openings", playing.openings, "An EPD or PGN file")->check(CLI::ExistingFile);
  runner.add_option("--pgn", playing.pgn, "Write the games to this file");
  runner.add_option("--concurrency", playing.concurrency)->check(CLI::PositiveNumber);
  runner.add_option("--seed", playing.seed);
  runner.callback([&] {
    if (!playing.budget.nodes && !playing.budget.time) playing.budget.time = 100;
    done = match(playing);
  });

  CLI11_PARSE(app, argc, argv);
  if (!done) std::cerr << "Error: " << done.error().message << '\n';
  return done ? 0 : 1;
}

}  // namespace
}  // namespace rookery::lab

int main(int argc, char** argv) {
  return rookery::lab::run(argc, argv);
}
