#include "serve/core.hpp"

#include "host/log.hpp"
#include "host/secrets.hpp"
#include "players/transcript.hpp"
#include "study/starter.hpp"

namespace rookery {
namespace {

void log_operator(std::string_view act, std::string_view subject) {
  log::write(log::Level::Info, "operator", {{"act", act}, {"subject", subject}});
}

}  // namespace

const Catalogue& catalogue() {
  static const Catalogue kCatalogue = [] {
    Catalogue all;
    for (const auto add :
         {add_shared_play, add_page_play, add_page_extras, add_analysis, add_library, add_study,
          add_coach, add_shared_coach, add_transcript_routes, add_arena})
      add(all);
    return all;
  }();
  return kCatalogue;
}

Core::Core(EventLoop& loop, SqliteStore& store, AnalysisHost& analysis, Settings settings)
    : invitation_secret_(std::move(settings.invitation_secret)),
      voice_(loop, std::move(settings.speech_program)),
      sites_(loop, std::move(settings.site_origins)),
      host{loop,          store, random_bits,  read_embedded_asset,
           settings.pool, this,  log_operator, &catalogue()},
      play(host,
           {analysis.builtin(), settings.pacing, settings.external_players, settings.engine_pool}),
      keeper(play.table(), std::move(settings.keeper)),
      analyzer(play, analysis.ports()),
      library(analyzer, {.ask_site = std::bind_front(&ChessSites::ask, &sites_),
                         .has_one_user = settings.has_one_user,
                         .background_reviews = settings.background_reviews}),
      study(library, {.voice = &voice_}),
      coach(study, std::move(settings.coach)),
      arenas(analyzer, std::move(settings.arenas)) {}

std::string Core::new_token() {
  return new_secret();
}

std::string Core::key_of(std::string_view secret) {
  return secret.empty() ? "" : digest_of(secret);
}

std::string Core::invitation_to(std::string_view place) {
  constexpr std::size_t kLength = 32;
  if (invitation_secret_.empty()) return "";
  return digest_of(digest_of(place) + invitation_secret_).substr(0, kLength);
}

std::string speech_program(const Environment& environment) {
  return environment.path("CHESS_SPEECH_EXECUTABLE").value_or("espeak-ng").string();
}

}  // namespace rookery
