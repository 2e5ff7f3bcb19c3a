#pragma once

#include <string_view>

/// Words by which a claim may be about another position than the one on the board.
namespace rookery::commentary {

/// For the rest of their sentence.
inline constexpr std::string_view kHedges =
    "would could might may will if unless once when until before after later eventually was were "
    "had plan plans planning idea ideas aim aims aiming want wants hope hopes intend intends "
    "prepare prepares preparing followed future ideal ideally setup final mating imagine suppose "
    "typical typically often usually reroute rerouting maneuver manoeuvre via prevent prevents "
    "preventing stop stops stopping avoid avoids cannot never earlier previously thought myth "
    "captured took";

/// For the claim just before them.
inline constexpr std::string_view kAfterthoughts =
    "will would was were had later next eventually after once captured took moved went";

/// After one of these, a sentence may go back to a position before its line's end.
inline constexpr std::string_view kCauses = "because since as although though despite";

/// After one of these, "the knight on d5" says where it is to go.
inline constexpr std::string_view kPlacings =
    "put puts putting place places placing plant planting post posting land lands landing get "
    "sacrifice sacrifices sacrificing sac trade trades trading exchange exchanging swap recapture "
    "recaptures recapturing develop develops developing fianchetto establish establishing install "
    "block interpose";

/// After one of these, a move may be the other side's.
inline constexpr std::string_view kThreats =
    "threat threats threatens threatening threatened reply replies respond responds answer answers "
    "allows met instead better missed watch beware";

}  // namespace rookery::commentary
