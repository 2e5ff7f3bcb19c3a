#include "notation/pgn_commands.hpp"
#include "notation/pgn_reader.hpp"
#include "notation/pgn_writer.hpp"
#include "support/chess.hpp"

namespace rookery {
namespace {

/// Each game's main line and result, or its error.
std::string outline(std::string_view pgn) {
  std::vector<std::string> games;
  for (const PgnGame& game : read_pgn(pgn)) {
    std::vector<std::string> words = line_to_san(game.start, game.tree.main_line());
    const auto& error = game.error;
    words.push_back(error ? "<" + error->token + " line " + std::to_string(error->line) + " ply " +
                                std::to_string(error->ply) + ">"
                          : game.result);
    games.push_back(join(words, " "));
  }
  return join(games, " | ");
}

std::string rewritten(std::string_view pgn) {
  const std::string text = write_pgn(read_pgn(pgn).at(0));
  return on_one_line(text.substr(text.find("\n\n")));
}

TEST(PgnReader, ReadsFilesAsPeopleSaveThem) {
  const std::vector<std::array<const char*, 2>> cases = {
      {"1.e4 e5 2.Nf3", "e4 e5 Nf3 *"},
      {"e4 e5 {and so on}", "e4 e5 *"},
      {"1. e4, 1. ... e5 2 Nf3 2…Nc6 ½–½", "e4 e5 Nf3 Nc6 1/2-1/2"},
      {"1.\u00a0♘f3\u00a0♞f6\u202f1–0", "Nf3 Nf6 1-0"},
      {"1. f3 ? e5 ! 2. g4?? Qh4#0-1", "f3 e5 g4 Qh4# 0-1"},
      {"1. e4 -- 2. d4 Z0 *\x1a", "e4 -- d4 -- *"},
      {"[FEN \"r3k3/8/8/8/8/8/8/4K2R b Kq - 0 9\"]\n{Plan?} 9...0-0-0 10.0-0 0-1", "O-O-O O-O 0-1"},
      {"[FEN \"7k/P7/8/8/8/8/8/K7\"] a8(R)+ *", "a8=R+ *"},
      {"My games (2024) {draft\n-----\n1. e4 repertoire\n[1] by me\n\n[Event \"A\"]\n1. c4 *",
       "c4 *"},
      {"{\nAbout\n}\n; more\n% escaped\n[Event \"A\"]\n\n[Site \"B\"]\n\n\n\n1. c4 *\nThe end.",
       "c4 *"},
      {"Game 1: [Event \"A\"] 1. c4 1-0 [Event \"B\"] 1. d4\n[Event \"C\"]\n1. e4",
       "c4 1-0 | d4 * | e4 *"},
      {"1. e4 e5\n1. d4 d5\n\n2. c4", "e4 e5 * | d4 d5 c4 *"},
      {"[Event \"A\"]\n[Result \"0-1\"]\n\n[Event \"B\"]\n", "0-1 | *"},
      {"[Event \"A\"]\r1. e4 ; 1-0\re5 1-0\r\xef\xbb\xbf[Event \"B\"]\r\n1. d4 *",
       "e4 e5 1-0 | d4 *"},
      {"1. e4 {quoting\n[Event \"X\"]\nhere} e5 {a {nested} one} 2. d4 (2. f4 1-0) *",
       "e4 e5 d4 *"},
      {"[Result \"0-1\"] 1. f3 e5 2. g4 Qh4# 1-0 [Result \"0-1\"] 1. f3 1-0",
       "f3 e5 g4 Qh4# 0-1 | f3 1-0"},
      {"[Event \"A\"]<br />[Best? \"B\"]<BR>1. e4<br/>e5 *", "e4 e5 *"},
      {"Nothing to see here.", ""},
  };
  for (const auto& [pgn, games] : cases) EXPECT_EQ(outline(pgn), games) << pgn;
}

TEST(PgnReader, ReadsTagValuesWhateverTheirQuotes) {
  const std::vector<std::array<const char*, 2>> cases = {
      {R"([Event "A \"b\" \\ c"])", R"(A "b" \ c)"},
      {R"([Event "A "b" c"])", R"(A "b" c)"},
      {R"([Event "C:\games\"])", R"(C:\games\)"},
      {R"([ Event  "A [b]" ])", "A [b]"},
      {"[Event\u00a0“A”]", "A"},
  };
  for (const auto& [tag, value] : cases) EXPECT_EQ(read_pgn(tag).at(0).tag("Event"), value) << tag;
}

TEST(PgnReader, LocatesAFaultAndReadsOn) {
  const std::vector<std::array<const char*, 3>> cases = {
      {"1. d4 {a\nb} d5\n2. Nd4 e6 1-0", "d4 d5 <Nd4 line 4 ply 3>", "Illegal move"},
      {"1. d4 (1. e5 (1. c4) e6) d5 *", "d4 d5 <e5 line 2 ply 1>", "Illegal move"},
      {"1. d4 Wf6 *", "d4 <Wf6 line 2 ply 2>", "Unreadable"},
      {"1. d4 {open d5 *\n", "d4 <{ line 2 ply 2>", "never closed"},
      {"1. d4 (1. c4 *", "d4 <( line 2 ply 2>", "never closed"},
      {"1. e4 f5 2. Qh5+ -- *", "e4 f5 Qh5+ <-- line 2 ply 4>", "king in check"},
      {"[Site \"New\nYork\"]\n[Round \"1\"]\n1. d4 *", "d4 <[Site \"New line 2 ply 0>",
       "Broken tag"},
      {"[Si\x7fte \"A\"]\n*", "<[Si te \"A\"] line 2 ply 0>", "Broken tag"},
      {"[Site]\n*", "<[Site] line 2 ply 0>", "Broken tag"},
      {"[FEN \"8/8\"]\n1. d4 *", "<8/8 line 2 ply 0>", "Invalid FEN"},
      {"[Variant \"Atomic\"]\n1. d4 *", "<Atomic line 2 ply 0>", "Unsupported variant \"Atomic\""},
      {"[FEN \"7k/P7/8/8/8/8/8/K7\"]\n1. a7a8 *", "<a7a8 line 3 ply 1>", "piece missing"},
  };
  for (const auto& [broken, expected, cause] : cases) {
    const std::string pgn =
        std::string("[Event \"A\"]\n") + broken + "\n[Event \"B\"]\n1. e4 {fine} 1-0";
    EXPECT_EQ(outline(pgn), std::string(expected) + " | e4 1-0");
    EXPECT_THAT(read_pgn(pgn).at(0).error.value_or(PgnError{}).message, HasSubstr(cause));
  }
}

TEST(PgnReader, RefusesByNameWhatPassesALimit) {
  const auto repeat = [](std::string_view text, int times) {
    std::string all;
    while (times-- > 0) all += text;
    return all;
  };
  const auto error_of = [](const std::string& pgn) {
    return read_pgn(pgn).at(0).error.value_or(PgnError{}).message;
  };
  EXPECT_EQ(error_of("1. e4" + repeat("(d4", 256) + repeat(")", 256)), "");
  EXPECT_EQ(error_of("1. e4" + repeat("(d4", 100'000)), "Variations nest at most 256 deep.");
  EXPECT_EQ(error_of(repeat("Nf3 Nf6 Ng1 Ng8 ", 1500)), "");
  EXPECT_EQ(error_of(repeat("Nf3 Nf6 Ng1 Ng8 ", 1501)), "A game has at most 6000 plies.");
}

TEST(PgnReader, DeliversGamesBeforeALongFileEnds) {
  const std::string game =
      "[Event \"É\"]\r\n\r\n1. e4 {" + std::string(997, 'x') + "} e5 1-0\r\n\r\n";
  int whole = 0;
  PgnReader reader([&](const PgnGame& read) {
    whole += int(!read.error && read.tag("Event") == "É" && read.result == "1-0");
  });
  for (int copy = 0; copy < 4000; ++copy) {
    reader.feed(std::string_view(game).substr(0, copy % game.size()));
    reader.feed(std::string_view(game).substr(copy % game.size()));
  }
  EXPECT_GT(whole, 2000);
  reader.finish();
  EXPECT_EQ(whole, 4000);
}

TEST(PgnWriter, LosesNothing) {
  EXPECT_EQ(rewritten("{Intro} 1. e4!? ± {[%clk 0:01:00] [%x y]} ({Or} 1. d4 -- (1... d5 $7)) (1. "
                      "c4) e5 1-0 {Won}"),
            "{ Intro } 1. e4 $5 $16 { [%clk 0:01:00] [%x y] } ( { Or } 1. d4 -- ( 1... d5 $7 ) ) ( "
            "1. c4 ) 1... e5 { Won } 1-0");
  EXPECT_EQ(write_pgn(read_pgn("Title\n[A \"\\\"\"]\n1. e4 ; a } b\ne5").at(0)),
            "; Title\n[A \"\\\"\"]\n\n1. e4 ; a } b\n1... e5 *\n");
}

/// Whether two trees hold the same moves and notes below these nodes.
bool same_below(const MoveTree& a, MoveTree::Node in_a, const MoveTree& b, MoveTree::Node in_b) {
  if (a.move(in_a) != b.move(in_b) || a.notes(in_a) != b.notes(in_b)) return false;
  in_a = a.first_child(in_a);
  in_b = b.first_child(in_b);
  for (; in_a != MoveTree::kRoot && in_b != MoveTree::kRoot;
       in_a = a.next_sibling(in_a), in_b = b.next_sibling(in_b)) {
    if (!same_below(a, in_a, b, in_b)) return false;
  }
  return in_a == in_b;
}

TEST(Pgn, RandomTreesReadBackTheSame) {
  constexpr std::array kComments = {"plain",  "two\nlines",    "1-0 (not a result)", "a } brace",
                                    "{ open", "[%eval #-3] é", "ends in \\"};
  for (int seed = 0; seed < 60; ++seed) {
    Random random(seed);
    PgnGame game;
    game.start = random_game(seed, seed % 7).position();
    std::vector<Position> positions = {game.start};
    for (int step = 0; step < 120; ++step) {
      const auto parent = MoveTree::Node(random.below(6) == 0 ? random.below(positions.size())
                                                              : positions.size() - 1);
      const MoveList moves = legal_moves(positions[parent]);
      if (moves.empty()) continue;
      const Move move = random.below(30) == 0 && !positions[parent].in_check()
                            ? Move{}
                            : moves[random.below(moves.size())];
      const MoveTree::Node node = game.tree.add(parent, move);
      positions.push_back(positions[parent].after(move));
      if (random.below(5) == 0)
        game.tree.edit_notes(node).comments = {kComments[random.below(kComments.size())]};
      if (random.below(5) == 0) game.tree.edit_notes(node).nags = {random.below(256)};
    }
    const std::string text = write_pgn(game);
    const std::vector<PgnGame> read = read_pgn(text);
    ASSERT_EQ(read.size(), 1) << text;
    EXPECT_EQ(to_fen(read[0].start), to_fen(game.start));
    EXPECT_TRUE(same_below(game.tree, MoveTree::kRoot, read[0].tree, MoveTree::kRoot)) << text;
  }
}

TEST(PgnReader, WritesBackWhateverItAcceptsOfDamagedText) {
  const std::string sample =
      "Intro\n[Event \"A\"]\n[FEN \"r3k3/1P6/8/8/8/8/8/4K2R w Kq - 0 1\"]\n\n1. O-O {é} (1. b8=Q+ "
      "$1 Rxb8) 1... Kd7 ; x\n1-0\n";
  Random random(1);
  for (int round = 0; round < 3000; ++round) {
    std::string text = sample + sample;
    for (int cut = 0; cut < 3; ++cut)
      text[random.below(text.size())] = sample[random.below(sample.size())];
    for (const PgnGame& game : read_pgn(text)) {
      if (game.error) continue;
      const std::vector<PgnGame> again = read_pgn(write_pgn(game));
      ASSERT_EQ(again.size(), 1) << text;
      ASSERT_EQ(to_fen(again[0].final_position()), to_fen(game.final_position())) << text;
    }
  }
}

TEST(PgnCommands, AreReadFromComments) {
  const PgnCommands commands =
      read_commands({.comments = {"[%eval -0.5,20] Good [%clk\n1:02:03.4]",
                                  "[%cal Ge2e4, Rd1h5][%csl Yf7] [%emt 1]"}});
  EXPECT_EQ(commands.centipawns, -50);
  EXPECT_EQ(commands.clock_ms, 3'723'400);
  EXPECT_THAT(commands.shapes, ElementsAre("Ge2e4", "Rd1h5", "Yf7"));
  EXPECT_EQ(commands.text, "Good [%emt 1]");
  EXPECT_EQ(read_commands({.comments = {"[%eval #-3]"}}).mate_in, -3);
  EXPECT_EQ(clock_command(3'723'400), "[%clk 1:02:03.4]");
}

TEST(PgnWriter, WritesZeroBytesAsSpaces) {
  const PgnGame game{.tags = {{"White", "A" + std::string(40, '\0') + "B"}}};
  EXPECT_EQ(read_pgn(write_pgn(game)).at(0).tag("White"), "A" + std::string(40, ' ') + "B");
}

}  // namespace
}  // namespace rookery
