#pragma once

#include "host/environment.hpp"
#include "host/worker_pool.hpp"
#include "library/sites/site_client.hpp"

namespace rookery {

/// The library's way to Lichess and Chess.com.
class ChessSites {
 public:
  /// What a path is added to, by `ChessSite`.
  using Origins = std::array<std::string, names_of(ChessSite{}).size()>;

  /// From CHESS_LICHESS_URL and CHESS_CHESSCOM_URL.
  [[nodiscard]] static Origins read_origins(Environment& environment);

  ChessSites(EventLoop& loop, Origins origins)
      : origins_(std::move(origins)), workers_(loop, {origins_.size(), origins_.size()}) {}

  Task<SiteAnswer> ask(ChessSite site, std::string path);

 private:
  Origins origins_;
  WorkerPool workers_;
};

}  // namespace rookery
