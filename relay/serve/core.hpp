#pragma once

#include <string>

#include "analysis/analysis_host.hpp"
#include "arena/arenas.hpp"
#include "coach/coach.hpp"
#include "play/table/game_keeper.hpp"
#include "serve/chess_sites.hpp"
#include "store/sqlite_store.hpp"
#include "tutor/espeak.hpp"

namespace rookery {

/// The tools, controls and routes of every feature that the native program links.
[[nodiscard]] const Catalogue& catalogue();

/// Those features, with this process's ports.
class Core : private Secrets {
 public:
  struct Settings {
    std::string speech_program;
    GameKeeper::Settings keeper;
    Pacing pacing{};
    Pool* pool = nullptr;
    Pool* engine_pool = nullptr;
    ExternalPlayers* external_players = nullptr;
    /// What invitations are made from; empty where anyone may play.
    std::string invitation_secret;
    ChessSites::Origins site_origins;
    /// As in `Library::Ports`.
    bool has_one_user = true;
    std::size_t background_reviews = 0;
    Coach::Ports coach{};
    Arenas::Ports arenas{};
  };

  Core(EventLoop& loop, SqliteStore& store, AnalysisHost& analysis, Settings settings);

 private:
  std::string new_token() override;
  std::string key_of(std::string_view secret) override;
  std::string invitation_to(std::string_view place) override;

  std::string invitation_secret_;
  Espeak voice_;
  ChessSites sites_;

 public:
  Host host;
  Play play;
  GameKeeper keeper;
  Analyzer analyzer;
  Library library;
  Study study;
  Coach coach;
  Arenas arenas;
};

[[nodiscard]] std::string speech_program(const Environment& environment);

}  // namespace rookery
