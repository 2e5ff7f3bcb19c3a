import { OURS, STOCKFISH_LITE } from '../lib/engines.ts';
import { misjudged, randomEndings } from '../lib/small-endings.ts';
import { UciProcess } from '../lib/uci-process.ts';
import type { Row } from './compare.ts';

const ENDINGS = 2100;
const TARGET_PERCENT = 0.5;

export async function measureEndings(): Promise<Row[]> {
  const endings = await randomEndings(ENDINGS);
  const [ours = 0, peer = 0] = await Promise.all(
    [OURS, STOCKFISH_LITE].map(async (command) => {
      const engine = new UciProcess(command);
      return (await misjudged(engine, endings).finally(() => engine.close())).length;
    }),
  );
  const percent = (100 * ours) / ENDINGS;
  return [
    {
      measure: `Of ${ENDINGS} endings of three and four men, misjudged, beside Stockfish 19 lite`,
      ours: `${ours}`,
      peer: `${peer}`,
      result: `${percent.toFixed(2)}%`,
      target: `at most ${TARGET_PERCENT}%`,
      met: percent <= TARGET_PERCENT,
    },
  ];
}
