import { Chess } from 'chessops/chess';
import { makeSanAndPlay } from 'chessops/san';

/** Calls a tool, such as by `POST /api/tools/NAME`, and resolves to its result. */
type CallTool = (name: string, input: object) => Promise<unknown>;

const PLIES_A_LINE = 40;

/** Lines of arbitrary legal moves, the same on every call. */
function* arbitraryLines(): Generator<string> {
  for (let seed = 1; ; ) {
    const position = Chess.default();
    const sans: string[] = [];
    while (sans.length < PLIES_A_LINE && !position.isEnd()) {
      const moves = [...position.allDests()].flatMap(([from, targets]) =>
        [...targets].map((to) => ({ from, to })),
      );
      seed = (seed * 48271) % 2147483647;
      const move = moves[seed % moves.length];
      // A promotion would need its piece named, and ends the line instead.
      if (!move || !position.isLegal(move)) break;
      sans.push(makeSanAndPlay(position, move));
    }
    yield `[Event "Line"]\n\n${sans.join(' ')} *\n\n`;
  }
}

/** Gives a learner a repertoire as White of at least so many moves, and resolves to their number. */
export async function importLargeRepertoire(
  call: CallTool,
  { moves = 43_000, learner = 'default' } = {},
): Promise<number> {
  const lines = arbitraryLines();
  let imported = 0;
  while (imported < moves) {
    const length = Math.ceil((moves - imported) / PLIES_A_LINE);
    const content = Array.from({ length }, () => lines.next().value).join('');
    const input = {
      content,
      source: 'Large',
      kind: 'repertoire',
      side: 'white',
      learner,
      replace: false,
    };
    const report = (await call('import_material', input)) as { added?: number };
    if (report.added === undefined) throw new Error(JSON.stringify(report));
    imported += report.added;
  }
  return imported;
}
