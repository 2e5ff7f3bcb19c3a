import { readFileSync } from 'node:fs';
import { importBuiltCore } from '../lib/built-core.ts';
import { DATA } from '../lib/paths.ts';
import type { Row } from './compare.ts';

interface Answer {
  rating: number;
  themes: string[];
  isSolved: boolean;
  motifs: string[];
}

const MOTIFS = ['fork', 'discoveredAttack', 'hangingPiece', 'mateIn2'];

function shareRow(measure: string, answers: Answer[], target: number): Row {
  const solved = answers.filter(({ isSolved }) => isSolved).length;
  const percent = (100 * solved) / answers.length;
  return {
    measure,
    ours: `${solved} of ${answers.length}`,
    peer: '',
    result: `${percent.toFixed(1)}%`,
    target: `${target}%`,
    met: percent >= target,
  };
}

function motifRow(motif: string, answers: Answer[]): Row {
  const claimed = answers.filter(({ motifs }) => motifs.includes(motif));
  const agreed = claimed.filter(({ themes }) => themes.includes(motif)).length;
  const tagged = answers.filter(({ themes }) => themes.includes(motif)).length;
  const f1 = (2 * agreed) / (claimed.length + tagged);
  return {
    measure: `F1 of ${motif}`,
    ours: `${claimed.length} named`,
    peer: `${tagged} on Lichess`,
    result: f1.toFixed(2),
    target: '0.85',
    met: f1 >= 0.85,
  };
}

/** Of Lichess's puzzles, the last in each run of `every`. */
export async function measurePuzzles(every: number): Promise<Row[]> {
  const toolbox = await (await importBuiltCore()).openToolbox();
  const rows = readFileSync(`${DATA}/puzzles/lichess_puzzles.csv`, 'utf8')
    .trim()
    .split('\n')
    .slice(1);
  const answers: Answer[] = [];
  for (const row of rows.filter((_, index) => (index + 1) % every === 0)) {
    const [, start, moves = '', rating, , , , themes = ''] = row.split(',');
    const [setUp, solution] = moves.split(' ');
    const { fen } = (await toolbox.call('inspect_position', { fen: start, moves: [setUp] })) as {
      fen: string;
    };
    const { lines } = (await toolbox.call('analyze_position', {
      fen,
      profile: 'quick',
      multiPv: 1,
    })) as {
      lines: [{ uci: string; motifs: string[] }];
    };
    const [{ uci, motifs }] = lines;
    // Lichess accepts any mate in one.
    answers.push({
      rating: Number(rating),
      themes: themes.split(' '),
      isSolved: uci === solution || motifs.includes('mateIn1'),
      motifs,
    });
  }
  toolbox.close();
  return [
    shareRow('First moves of puzzles', answers, 97),
    shareRow(
      'Of those rated 2000 and up',
      answers.filter(({ rating }) => rating >= 2000),
      88,
    ),
    ...MOTIFS.map((motif) => motifRow(motif, answers)),
  ];
}
