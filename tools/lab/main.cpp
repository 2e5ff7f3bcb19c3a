#include <iostream>

#include <CLI/CLI.hpp>

#include "lab.hpp"
#include "search/net/network.hpp"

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

void add_labeller(CLI::App& app, LabelOptions& options, Result<>& done) {
  CLI::App& labeller = *app.add_subcommand("label", "Score positions from an engine's games");
  labeller.add_option("folder", options.folder, "For the shards; a rerun goes on")->required();
  add_engine(labeller, "engine", options.engine);
  labeller.add_option("--human-games", options.human_games, "A TSV file with a column of moves")
      ->check(CLI::ExistingFile);
  labeller.add_option("--syzygy", options.tables, "Folders of tables, which overrule the engine")
      ->check(CLI::ExistingDirectory);
  labeller.add_option("--positions", options.positions)->check(CLI::PositiveNumber);
  labeller.add_option("--shard-size", options.shard_size)->check(CLI::PositiveNumber);
  labeller.add_option("--depth", options.depths, "Each game takes one of these")
      ->check(CLI::Range(1, 60));
  labeller.add_option("--skip", options.skipped_plies, "Plies without labels after each search")
      ->check(CLI::NonNegativeNumber);
  labeller.add_option("--seed", options.seed);
  labeller.callback([&] { done = label(options); });
}

void add_trainer(CLI::App& app, TrainOptions& options, Result<>& done) {
  CLI::App& trainer = *app.add_subcommand("train", "Train an evaluation's net on labels");
  trainer.add_option("labels", options.labels)->required()->check(CLI::ExistingDirectory);
  trainer.add_option("output", options.output)->required();
  trainer.add_option("--from", options.from, "A net of this shape to go on from")
      ->check(CLI::ExistingFile);
  trainer.add_option("--width", options.width)
      ->check(CLI::Range(network::kWidthStep, network::kLargestWidth));
  trainer.add_flag("!--no-king-zones", options.has_king_zones);
  trainer.add_option("--epochs", options.epochs)->check(CLI::PositiveNumber);
  trainer.add_option("--rate", options.rate, "The first steps' size")->check(CLI::PositiveNumber);
  trainer.add_option("--kilobytes", options.kilobytes, "The size to aim at, once deflated")
      ->check(CLI::PositiveNumber);
  trainer.add_option("--result-share", options.result_share, "How much the games' results count")
      ->check(CLI::Range(0.0, 1.0));
  trainer.add_option("--threads", options.threads)->check(CLI::PositiveNumber);
  trainer.add_option("--seed", options.seed);
  trainer.callback([&] { done = train(options); });
}

void add_policy_trainer(CLI::App& app, PolicyOptions& options, Result<>& done) {
  CLI::App& trainer = *app.add_subcommand("train-policy", "Train the net of human play on games");
  trainer.add_option("games", options.games)->required()->check(CLI::ExistingFile);
  trainer.add_option("output", options.output)->required();
  trainer.add_option("--old-share", options.old_share, "How much of the games before 2020 is used")
      ->check(CLI::Range(0.0, 1.0));
  trainer.add_option("--epochs", options.epochs)->check(CLI::PositiveNumber);
  trainer.add_option("--rate", options.rate, "The first steps' size")->check(CLI::PositiveNumber);
  trainer.add_option("--kilobytes", options.kilobytes, "The largest size, once deflated")
      ->check(CLI::PositiveNumber);
  trainer.add_option("--threads", options.threads)->check(CLI::PositiveNumber);
  trainer.add_option("--seed", options.seed);
  trainer.callback([&] { done = train_policy(options); });
}

void add_calculation_fitter(CLI::App& app, CalculationOptions& options, Result<>& done) {
  CLI::App& fitter = *app.add_subcommand("fit-calculation", "Fit how much people heed a search");
  fitter.add_option("games", options.games)->required()->check(CLI::ExistingFile);
  fitter.add_option("net", options.net)->required()->check(CLI::ExistingFile);
  fitter.add_option("--positions", options.positions)->check(CLI::PositiveNumber);
  fitter.add_option("--threads", options.threads)->check(CLI::PositiveNumber);
  fitter.add_option("--seed", options.seed);
  fitter.callback([&] { done = fit_calculation(options); });
}

void add_vision_trainer(CLI::App& app, VisionOptions& options, Result<>& done) {
  CLI::App& trainer = *app.add_subcommand("train-vision", "Train the model that reads pictures");
  trainer.add_option("sprites", options.sprites)->required()->check(CLI::ExistingDirectory);
  trainer.add_option("output", options.output)->required();
  trainer.add_option("--steps", options.steps)->check(CLI::PositiveNumber);
  trainer.add_option("--seed", options.seed);
  trainer.callback([&] { done = train_vision(options); });
}

int run(int argc, char** argv) {
  CLI::App app("Rookery's engine workshop", "rookery-lab");
  app.require_subcommand(1)->option_defaults()->always_capture_default();
  Result<> done;

  LabelOptions labelling;
  add_labeller(app, labelling, done);

  TrainOptions training;
  add_trainer(app, training, done);

  PolicyOptions imitating;
  add_policy_trainer(app, imitating, done);

  CalculationOptions fitting;
  add_calculation_fitter(app, fitting, done);

  VisionOptions seeing;
  add_vision_trainer(app, seeing, done);

  MatchOptions playing;
  CLI::App& runner = *app.add_subcommand("match", "Play two UCI engines against each other");
  add_engine(runner, "first", playing.players[0]);
  add_engine(runner, "second", playing.players[1]);
  runner.add_option("--pairs", playing.pairs, "Openings, each played twice")
      ->check(CLI::PositiveNumber);
  runner.add_option("--movetime", playing.budget.time, "Milliseconds a move (100 without --nodes)")
      ->check(CLI::PositiveNumber);
  runner
      .add_option("--time-odds", playing.time_odds,
                  "The first engine gets this many times the time")
      ->check(CLI::PositiveNumber);
  runner.add_option("--nodes", playing.budget.nodes, "Nodes a move")->check(CLI::PositiveNumber);
  runner.add_option("--openings", playing.openings, "An EPD or PGN file")->check(CLI::ExistingFile);
  runner.add_option("--pgn", playing.pgn, "Write the games to this file");
  runner.add_option("--concurrency", playing.concurrency)->check(CLI::PositiveNumber);
  runner.add_option("--sprt", playing.sequential_test,
                    "Two differences in Elo: stop once the games tell which is nearer");
  runner.add_option("--seed", playing.seed);
  runner.callback([&] {
    if (!playing.budget.nodes && !playing.budget.time) playing.budget.time = 100;
    done = match(playing);
  });

  MineOptions mining;
  CLI::App& miner = *app.add_subcommand("mine", "Find puzzles in rated opponents' games");
  miner.add_option("puzzles", mining.puzzles, "A CSV file; a rerun goes on")->required();
  miner.add_option("examples", mining.examples)->required()->check(CLI::ExistingFile);
  add_engine(miner, "verifier", mining.verifier);
  miner.add_option("--wanted", mining.wanted, "For each 200 points of rating, from 600 up");
  miner.add_option("--nodes", mining.nodes)->check(CLI::PositiveNumber);
  miner.add_option("--seed", mining.seed);
  miner.callback([&] { done = mine(mining); });

  RateOptions rating;
  CLI::App& rater = *app.add_subcommand("rate", "Print puzzles with estimated ratings");
  rater.add_option("puzzles", rating.puzzles)->required()->check(CLI::ExistingFile);
  rater.add_option("examples", rating.examples)->required()->check(CLI::ExistingFile);
  rater.callback([&] { done = rate(rating); });

  CLI11_PARSE(app, argc, argv);
  if (!done) std::cerr << "Error: " << done.error().message << '\n';
  return done ? 0 : 1;
}

}  // namespace
}  // namespace rookery::lab

int main(int argc, char** argv) {
  return rookery::lab::run(argc, argv);
}
