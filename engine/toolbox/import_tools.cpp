// The tools that bring study material in, and take everything out.

#include "study/explorer.hpp"
#include "study/export.hpp"
#include "study/importer.hpp"
#include "toolbox/desk.hpp"
#include "toolbox/study_room.hpp"
#include "toolbox/studying.hpp"

namespace rookery {
namespace {

/// Others get their turn between the pieces.
constexpr std::size_t kPieceBytes = std::size_t{1} << 19;

using ImporterPtr = std::shared_ptr<Importer>;

ImporterPtr importer_for(const Call& call) {
  const Arguments& arguments = call.arguments;
  const std::string source = on_one_line(arguments.text("source"));
  return std::make_shared<Importer>(
      Importer::Order{source.empty() ? "unnamed" : source, arguments.choice<Material>("kind"),
                      learner_name(call), arguments.choice<Color>("side")});
}

void report(const CallPtr& call, Json data) {
  study(call, coverage_json, [call, data = std::move(data)](Json coverage) mutable {
    if (data.contains("added")) publish_change(*call);
    data["coverage"] = std::move(coverage);
    call->reply(std::move(data));
  });
}

/// Stores what has been read, and then reads on in `rest`, which the call owns.
void take_in(const CallPtr& call, const ImporterPtr& importer, std::string_view rest, bool ends) {
  auto batch = std::make_shared<std::vector<Entry>>(importer->take_batch());
  while (batch->empty() && (!rest.empty() || ends)) {
    const std::string_view piece = rest.substr(0, kPieceBytes);
    rest.remove_prefix(piece.size());
    if (const auto fed = importer->feed(piece, rest.empty() && std::exchange(ends, false)); !fed)
      return call->refuse(fed.error());
    *batch = importer->take_batch();
  }
  if (batch->empty()) return report(call, importer->report());
  const StudyPorts& ports = call->services.study.ports;
  const auto stored = std::make_shared<Stored>();
  const auto store = [batch, stored, most = ports.most_puzzles](Notes& notes) {
    *stored = store_entries(notes, *batch, most);
    return Result<>();
  };
  call->hold(Notes::edit(ports.notebook, store,
                         [call, importer, rest, ends, stored](const Result<>& written) {
                           if (!written) return call->refuse(written.error());
                           importer->count(*stored);
                           take_in(call, importer, rest, ends);
                         }));
}

void import_material(const CallPtr& call) {
  if (!call->arguments.has("content")) return report(call, Json::object());
  take_in(call, importer_for(*call), call->arguments.text("content"), true);
}

void import_piece(const CallPtr& call) {
  ImporterPtr& open = call->services.desk.importer;
  if (!open || call->arguments.flag("first") == true) open = importer_for(*call);
  const bool is_last = call->arguments.flag("last") == true;
  take_in(call, is_last ? std::exchange(open, nullptr) : open, call->caller.attachment, is_last);
}

void export_all(const CallPtr& call) {
  study(call, [call](Sitting& sitting) -> Json {
    const ExportPiece piece = export_piece(sitting.notes, call->arguments.text("after"));
    return {{"text", piece.text}, {"next", piece.next.empty() ? Json() : Json(piece.next)}};
  });
}

}  // namespace

void add_import_tools(std::vector<Tool>& tools) {
  using namespace parameter;
  const Parameter source = text("source", 255, "Where it is from; kept with every record");
  const Parameter kind = choice<Material>("kind", "Default: by the content; PGN is a study");
  add_study_tool(
      tools,
      {
          .name = "import_material",
          .description =
              "Import PGN with all variations as a study or as the learner's repertoire "
              "(give side), or CSV, TSV or JSON: Lichess puzzles, openings (eco, name, pgn), "
              "plans (moves or fen, plans, pawnBreaks, piecePlacements, commonMistakes, "
              "version, date), statistics (moves or fen, white, draws, black, population, "
              "date), or an export. Without content, only reports what each source covers.",
          .parameters = {document("content", "The file's text"), source, kind, side("side")},
          .run = import_material,
      });
  tools.push_back({.name = "desk_import",
                   .sets = {ToolSet::Desk},
                   .parameters = {source, kind, side("side"), learner_parameter(),
                                  flag("first", ""), flag("last", "")},
                   .run = import_piece,
                   .uses_library = true});
  tools.push_back({.name = "desk_export",
                   .sets = {ToolSet::Desk},
                   .parameters = {document("after", ""), learner_parameter()},
                   .run = export_all});
}

}  // namespace rookery
