// The tools that bring study material in, and take everything out.

#include "study/learners/merging.hpp"
#include "study/learners/ownership.hpp"
#include "study/repertoire/checking.hpp"
#include "study/repertoire/editing.hpp"
#include "study/tools/parts.hpp"
#include "study/transfer/batches.hpp"
#include "study/transfer/importer.hpp"

namespace rookery {
namespace {

struct ImportOptions {
  std::string source;
  std::optional<MaterialKind> kind;
  std::optional<Color> side;
  std::string learner;
  std::optional<bool> replaces;

  void list(Fields& fields) {
    fields("source", source, rule::text(255, "Where it is from; kept with every record"));
    fields("kind", kind, rule::about("Default: by the content; PGN is a study"));
    fields("side", side, rule::kSide);
    fields("learner", learner, rule::kLearner);
    fields("replace", replaces, rule::about("false: keep the source's moves that this PGN lacks"));
  }
};

struct CoverageView {
  std::string source;
  MaterialKind kind;
  std::optional<std::string> learner;
  int records;
  int positions;

  ROOKERY_FIELDS(source, kind, learner, records, positions)
};

struct ImportResult {
  Spread<std::optional<ImportReport>> report;
  std::vector<CoverageView> coverage;

  ROOKERY_FIELDS(report, coverage)
};

/// Every source with its counts, but for other players' repertoires.
Task<std::vector<CoverageView>> coverage_for(Study& study, const Call& call) {
  std::vector<Coverage> sources = (co_await study.starter())->coverage();
  const std::vector<StoreEntry> imported =
      co_await call.host.store.scan(range_of(KeySpace::Coverage));
  for (Coverage& source : records_in<Coverage>(imported)) sources.push_back(std::move(source));
  const std::set<std::string> hidden = co_await hidden_learners(call);
  std::vector<CoverageView> views;
  for (const auto& [source, kind, learner, records, positions] : sources) {
    if (!learner.empty() && hidden.count(on_one_line(to_lower(learner))) > 0) continue;
    views.push_back({source, kind, learner.empty() ? std::nullopt : std::optional(learner), records,
                     positions});
  }
  co_return views;
}

Task<> restore_games_of(Study& study, const Call& call, Importer& importer) {
  RestoredGames restored = importer.take_games();
  if (restored.games.empty() && restored.users.empty()) co_return;
  const SharedCollection games = co_await study.library.open(call);
  const OpeningBook& book = *co_await study.library.book();
  const GameCounts counts = co_await restore_games(*games, book, std::move(restored));
  importer.count({counts.added, counts.known});
}

/// Takes out the moves that an edited PGN no longer has, and looks at a repertoire's first moves.
Task<ImportReport> finish_import(Study& study, Call& call, Importer& importer) {
  constexpr int kMovesChecked = 40;
  constexpr double kCheckingSeconds = 5;
  co_await retry_if_stale([&] { return finish_merging(call); });
  const auto edition = importer.take_edition();
  ImportReport report = importer.report();
  const bool is_repertoire = report.kind == MaterialKind::Repertoire;
  int removed = 0;
  if (edition) {
    co_await retry_if_stale([&]() -> Task<> {
      LearnerContext context{call, *co_await study.starter()};
      if (is_repertoire) co_await context.load_learner(importer.learner());
      const auto stored = record_in<Coverage>(co_await context.get(edition->origin.key()));
      if (!stored || std::size_t(stored->records) == edition->moves.size()) co_return;
      removed = co_await remove_from_source(
          context, edition->origin, [edition](const auto& key) { return edition->drops(key); });
      co_await context.commit();
    });
  }
  if (removed > 0) report.removed = removed;
  if (!is_repertoire || report.added == 0) co_return report;
  LearnerContext context = co_await study.open(call, importer.learner());
  const auto checked = co_await attempt(check_moves(
      study, call, context, std::nullopt, kMovesChecked, call.patience(kCheckingSeconds)));
  for (std::string& warning : checked.value_or(MoveCheck()).warnings())
    report.warnings->push_back(std::move(warning));
  co_return report;
}

/// Feeds a text to the importer, a piece at a time, and stores all that comes of it.
Task<ImportResult> import_text(Study& study, Call& call, std::shared_ptr<Importer> importer,
                               std::string_view text, bool ends_file) {
  // A piece's games are held as trees until they are stored.
  constexpr std::size_t kPieceBytes = std::size_t{1} << 19;
  do {
    std::string piece(text.substr(0, kPieceBytes));
    text.remove_prefix(piece.size());
    auto feed = [importer, part = std::move(piece), is_last = ends_file && text.empty()] {
      return importer->feed(part, is_last);
    };
    Result<> fed = co_await offload(call.host.pool, std::move(feed));
    co_await std::move(fed);
    co_await restore_games_of(study, call, *importer);
    for (;;) {
      auto entries =
          co_await offload(call.host.pool, [importer] { return importer->take_batch(); });
      if (entries.empty()) break;
      const bool is_export = importer->report().kind == MaterialKind::Backup;
      importer->count(
          co_await store_batch(call, {std::move(entries), study.ports.most_puzzles, is_export}));
    }
  } while (!text.empty());
  ImportReport report = importer->report();
  if (ends_file) report = co_await finish_import(study, call, *importer);
  ImportResult result{std::optional(std::move(report))};
  result.coverage = co_await coverage_for(study, call);
  call.tab->publish(kStudyEvent, {importer->learner()});
  co_return result;
}

Task<std::shared_ptr<Importer>> new_importer(Study& study, const Call& call,
                                             const ImportOptions& given, bool is_document) {
  const std::string source = on_one_line(given.source);
  const std::string learner = co_await learner_meant(call, given.learner);
  const SharedBook book = co_await study.library.book();
  // Two texts without a name are not the same study.
  const bool replaces = given.replaces.value_or(!source.empty());
  co_return std::make_shared<Importer>(
      Importer::Order{source.empty() ? "unnamed" : source, given.kind, learner, given.side,
                      is_document, book, replaces, replaces && may(call.principal, Act::Manage)});
}

struct MaterialToImport : ImportOptions {
  std::string content;

  void list(Fields& fields) {
    fields("content", content, rule::kDocument.about("The file's text"));
    ImportOptions::list(fields);
  }
};

Task<ImportResult> import_material(Study& study, Call& call, const MaterialToImport& given) {
  if (!given.content.empty())
    co_return co_await import_text(study, call, co_await new_importer(study, call, given, true),
                                   given.content, true);
  co_await retry_if_stale([&] { return finish_merging(call); });
  co_return {.coverage = co_await coverage_for(study, call)};
}

/// Its text is the call's attachment.
struct PieceToImport : ImportOptions {
  bool first = false;
  bool last = false;

  void list(Fields& fields) {
    ImportOptions::list(fields);
    fields("first", first);
    fields("last", last);
  }
};

/// The file that a tab is sending in pieces.
struct ImportTab {
  std::shared_ptr<Importer> importer;
};

Task<ImportResult> import_piece(Study& study, Call& call, const PieceToImport& given) {
  // The tab is without it meanwhile, so that no two threads ever share it.
  auto importer = std::exchange(call.tab->state<ImportTab>().importer, nullptr);
  if (!importer || given.first) importer = co_await new_importer(study, call, given, false);
  ImportResult result = co_await import_text(study, call, importer, call.attachment, given.last);
  if (!given.last) call.tab->state<ImportTab>().importer = importer;
  co_return result;
}

struct PieceToExport {
  std::string after;

  void list(Fields& fields) { fields("after", after, rule::kDocument); }
};

Task<ExportPiece> export_all(Study& study, Call& call, const PieceToExport& given) {
  co_await require(call.principal, Act::Manage, {}, "every learner");
  const SharedCollection games = co_await study.library.open(call);
  co_return co_await export_piece(call.host.store, *games, given.after);
}

}  // namespace

void add_import_tools(Catalogue& catalogue) {
  catalogue.add_tool(
      {"import_material", "study",
       "Import PGN with all variations as a study or as the learner's repertoire "
       "(give side), in the place of that source's earlier moves; its set-up positions become "
       "exercises. Or CSV, TSV or JSON: Lichess puzzles, openings (eco, name, pgn), "
       "plans (moves or fen, plans, pawnBreaks, piecePlacements, commonMistakes, "
       "version, date), statistics (moves or fen, white, draws, black, population, "
       "date), or an export. Without content, only reports what each source covers.",
       import_material});
  catalogue.add_control({"study.import", import_piece});
  catalogue.add_control({"study.export", export_all});
}

}  // namespace rookery
