// The tools that bring study material in, and take everything out.

#include "study/explorer.hpp"
#include "study/export.hpp"
#include "study/importer.hpp"
#include "toolbox/desk.hpp"
#include "toolbox/study_room.hpp"
#include "toolbox/studying.hpp"

namespace rookery {
namespace {

/// A piece's games are held as trees until they are stored.
constexpr std::size_t kPieceBytes = std::size_t{1} << 19;

using ImporterPtr = std::shared_ptr<Importer>;

ImporterPtr importer_for(const Call& call, bool is_document) {
  const Arguments& arguments = call.arguments;
  const std::string source = on_one_line(arguments.text("source"));
  return std::make_shared<Importer>(
      Importer::Order{source.empty() ? "unnamed" : source, arguments.choice<Material>("kind"),
                      learner_name(call), arguments.choice<Color>("side"), is_document});
}

/// A history is replayed only once all of its file has come.
void report(const CallPtr& call, Json data, bool is_whole = true) {
  const auto finish = [is_whole](Sitting& sitting) {
    if (is_whole) finish_merging(sitting.notes);
    return coverage_json(sitting);
  };
  study(call, finish, [call, data = std::move(data)](Json coverage) mutable {
    if (data.contains("added")) publish_change(*call);
    data["coverage"] = std::move(coverage);
    call->reply(std::move(data));
  });
}

/// What one call brings to an import. The call owns the text.
struct Intake {
  ImporterPtr importer;
  std::string_view rest;
  bool ends_file;
  bool has_fed_all = false;
  Result<> fed;
  std::vector<Entry> batch;
  Stored stored{};

  /// The batch stays empty only if there is no more, or the text was refused.
  void read_batch() {
    for (batch = importer->take_batch(); batch.empty() && fed && !has_fed_all;) {
      const std::string_view piece = rest.substr(0, kPieceBytes);
      rest.remove_prefix(piece.size());
      has_fed_all = rest.empty();
      fed = importer->feed(piece, has_fed_all && ends_file);
      if (fed) batch = importer->take_batch();
    }
  }
};

void take_in(const CallPtr& call, const std::shared_ptr<Intake>& intake);

void store_batch(const CallPtr& call, const std::shared_ptr<Intake>& intake) {
  const StudyPorts& ports = call->services.study.ports;
  const bool is_export = intake->importer->report()["kind"] == name_of(Material::Backup);
  const auto store = [intake, most = ports.most_puzzles, is_export](Notes& notes) {
    intake->stored = store_entries(notes, intake->batch, most, is_export);
    return Result<>();
  };
  const auto go_on = [call, intake](const Result<>& written) {
    if (!written) return call->refuse(written.error());
    intake->importer->count(intake->stored);
    take_in(call, intake);
  };
  call->hold(Notes::edit(ports.notebook, store, go_on, {call->services.ports.pool, true}));
}

void take_in(const CallPtr& call, const std::shared_ptr<Intake>& intake) {
  const auto go_on = [call, intake] {
    if (!intake->fed) return call->refuse(intake->fed.error());
    if (!intake->batch.empty()) return store_batch(call, intake);
    if (!intake->ends_file) call->services.desk.importer = intake->importer;
    report(call, intake->importer->report(), intake->ends_file);
  };
  call->offload([call, intake] { intake->read_batch(); }, go_on);
}

void import_material(const CallPtr& call) {
  if (!call->arguments.has("content")) return report(call, Json::object());
  take_in(call, std::make_shared<Intake>(
                    Intake{importer_for(*call, true), call->arguments.text("content"), true}));
}

void import_piece(const CallPtr& call) {
  ImporterPtr& open = call->services.desk.importer;
  if (!open || call->arguments.flag("first") == true) open = importer_for(*call, false);
  const bool is_last = call->arguments.flag("last") == true;
  // The desk is without it meanwhile, so that no two threads ever share it.
  take_in(call, std::make_shared<Intake>(
                    Intake{std::exchange(open, nullptr), call->caller.attachment, is_last}));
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
