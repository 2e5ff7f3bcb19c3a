#include "serve/chess_sites.hpp"

#include <fmt/format.h>

#include "base/version.hpp"
#include "http/pooled_fetch.hpp"

namespace rookery {
namespace {

constexpr Milliseconds kLongestSiteAnswer = 120'000;

}  // namespace

ChessSites::Origins ChessSites::read_origins(Environment& environment) {
  return {environment.url("CHESS_LICHESS_URL").value_or("https://lichess.org"),
          environment.url("CHESS_CHESSCOM_URL").value_or("https://api.chess.com")};
}

Task<SiteAnswer> ChessSites::ask(ChessSite site, std::string path) {
  const http::Outbound request{
      .method = "GET",
      .url = origins_[std::size_t(site)] + path,
      .headers = {{"User-Agent",
                   fmt::format("rookery/{} (a chess library; imports a player's games)", kVersion)},
                  {"Accept",
                   site == ChessSite::Lichess ? "application/x-chess-pgn" : "application/json"}},
      .timeout = kLongestSiteAnswer,
      .keeps_part = true};
  const http::Response answer = co_await http::fetch_on(workers_, request);
  co_return {answer.status, *answer.body, answer.is_cut_off};
}

}  // namespace rookery
