// The tool that checks what someone has written about a position.

#include "analysis/tools/parts.hpp"
#include "base/text.hpp"
#include "insight/commentary/commentary.hpp"

namespace rookery {
namespace {

struct Commentary {
  std::string text;
  LineArguments position;

  void list(Fields& fields) {
    fields("text", text, rule::text(limits::kCommentaryCharacters, "English prose").required());
    position.list(fields, "Default: the board that is showing, or the standard start");
  }
};

struct CheckedCommentary {
  struct CheckedClaim {
    std::string text;
    Truth verdict;
    IfAny<std::string> fact;

    ROOKERY_FIELDS(text, verdict, fact)
  };

  std::vector<CheckedClaim> claims;

  ROOKERY_FIELDS(claims)
};

Task<CheckedCommentary> check_claims(Analyzer& /*analyzer*/, Call& call, const Commentary& given) {
  if (trim(given.text).empty()) co_return bad_request("text is empty.");
  const Line game = co_await given.position.line(call);
  const std::vector<Claim> claims = co_await offload(
      call.host.pool, [game, text = given.text] { return check_commentary(game, text); });
  CheckedCommentary checked;
  for (const Claim& claim : claims)
    checked.claims.push_back({claim.text, claim.verdict, claim.fact});
  co_return checked;
}

}  // namespace

void add_commentary_tool(Catalogue& catalogue) {
  catalogue.add_tool(
      {"check_commentary", "analysis",
       "Check your words about a chess position before you say them: moves and lines, "
       "pieces on squares, attacks, defenders, pins, checks and mates. Each claim is "
       "true, false with the fact, or unchecked.",
       check_claims, Tool::Reads, kNeedsEngine});
}

}  // namespace rookery
