import type { Color, News } from '#core/types.ts';
import type { Game } from '../shared/game.ts';
import { isMe, SIDES, sideName } from '../shared/sides.ts';
import type { Sound } from '../shared/sounds.ts';

interface Announcement {
  /** For a screen reader. */
  text: string;
  sound?: Sound;
  /** What nothing else on the screen shows. */
  notice?: string;
}

const ANSWERS = {
  'draw-declined': 'The draw was declined.',
  'takeback-declined': 'The takeback was declined.',
};

/** What has changed between two states of one game. */
export function announcementOf(game: Game, previous: Game): Announcement | undefined {
  const told: Announcement[] = [];
  const move = game.moves.at(-1);
  if (move && game.moves.length > previous.moves.length) {
    const sound = move.check ? 'check' : move.capture ? 'capture' : 'move';
    const note = move.comment ? ` Note: ${move.comment}` : '';
    told.push({ text: `${sideName(game, move.color)}: ${move.words}.${note}`, sound });
  }
  if (game.moves.length < previous.moves.length)
    told.push({ text: 'A move was taken back.', sound: 'move' });
  if (game.drawOffer && game.drawOffer !== previous.drawOffer) {
    told.push({ text: `${sideName(game, game.drawOffer)} offers a draw.`, sound: 'offer' });
  }
  if (game.takebackOffer && game.takebackOffer !== previous.takebackOffer) {
    told.push({
      text: `${sideName(game, game.takebackOffer)} asks to take back a move.`,
      sound: 'offer',
    });
  }
  for (const side of SIDES) {
    const { emotion, statement } = game[side];
    if (emotion !== previous[side].emotion || statement !== previous[side].statement)
      told.push({ text: `${sideName(game, side)} looks ${emotion}. ${statement}`.trim() });
  }
  if (game.resultText && !previous.resultText) told.push({ text: game.resultText, sound: 'end' });
  if (game.rematchBy && !previous.rematchBy)
    told.push({ text: `${sideName(game, game.rematchBy)} offers a rematch.`, sound: 'offer' });
  const isNew = (side: Color, news: News) =>
    game[side].news?.includes(news) && !previous[side].news?.includes(news);
  const notice = Object.entries(ANSWERS)
    .filter(([news]) => SIDES.some((side) => isMe(game[side]) && isNew(side, news as News)))
    .map(([, text]) => text)
    .join(' ');
  if (told.length === 0 && !notice) return undefined;
  return { text: told.map(({ text }) => text).join(' '), sound: told.at(-1)?.sound, notice };
}
