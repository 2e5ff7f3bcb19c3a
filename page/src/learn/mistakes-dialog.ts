import { html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { type Color, type Failure, failure, isFailure } from '#core/types.ts';
import { textAreaStyles } from '../analysis/open-dialog.ts';
import { encodingChoice } from '../files/encoding-choice.ts';
import { textOf } from '../files/file-pieces.ts';
import type { Summary } from '../shared/game.ts';
import { isChess } from '../shared/sides.ts';
import { backend } from '../state/connection.ts';
import { fileButton } from '../ui/file-button.ts';
import { selectRow } from '../ui/options.ts';
import { LearnDialog } from './learn-dialog.ts';
import type { LessonsRequest } from './mistakes.ts';
import { mistakes } from './mistakes.ts';
import { counted } from './wording.ts';

type Whose = Color | 'both' | 'player';

const PASTED = '';
const FROM_FILE = ' file';
/** Some two thousand games, which take hours to review. */
const LARGEST_PGN_BYTES = 2 * 2 ** 20;
const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });
const WHOSE: Record<Whose, string> = {
  white: 'White',
  black: 'Black',
  both: 'Both sides',
  player: 'Under a name, in one game or many',
};

function describe({ white, black, moveCount, updatedAt }: Summary): string {
  return `${white} – ${black}, ${counted(Math.ceil(moveCount / 2), 'move')}, ${WHEN.format(updatedAt)}`;
}

/** Chooses a game, and whose mistakes in it become lessons. */
@customElement('rk-mistakes-dialog')
export class MistakesDialog extends LearnDialog {
  static override styles = textAreaStyles;

  protected override readonly heading = 'Learn from my mistakes';
  @state() private games: Summary[] = [];
  @state() private file: File | undefined;
  /** One of the two above, or a stored game's id. */
  @state() private source = PASTED;
  @state() private whose: Whose = 'white';

  async ask(file?: File): Promise<void> {
    const games = await backend.listGames();
    // A relay's game that goes on may forbid the engine. Its list has other people's games too.
    const isOthers = ({ onRelay, yours }: Summary) => Number(Boolean(onRelay) && !yours?.length);
    this.games = games
      .filter((game) => game.moveCount > 0 && isChess(game))
      .filter(({ onRelay, status }) => !onRelay || status === 'finished')
      .sort((a, b) => isOthers(a) - isOthers(b) || b.updatedAt - a.updatedAt);
    this.file = file;
    this.error = '';
    this.#choose(file ? FROM_FILE : (this.games[0]?.id ?? PASTED));
    await this.open();
  }

  protected override renderContent() {
    const sources = this.games.map((game): [string, string] => [game.id, describe(game)]);
    sources.unshift([PASTED, 'Pasted PGN']);
    if (this.file) sources.unshift([FROM_FILE, this.file.name]);
    const chooseWhose = (whose: Whose) => {
      this.whose = whose;
    };
    return html`
      <form class="stack" @submit=${this.#submit}>
        ${selectRow('Game', sources, this.source, (source) => this.#choose(source))}
        <textarea name="pgn" aria-label="PGN" placeholder="Paste PGN" spellcheck="false"
          ?required=${this.source === PASTED} ?hidden=${this.source !== PASTED}></textarea>
        ${this.source === FROM_FILE ? encodingChoice() : nothing}
        ${selectRow('I played', WHOSE, this.whose, chooseWhose)}
        ${
          this.whose === 'player'
            ? html`<label class="row"><span>Name</span><input class="grow" name="player" maxlength="255" required /></label>`
            : nothing
        }
        <p class="error" role="alert">${this.error}</p>
        <div class="row">
          <button class="primary grow">Find my mistakes</button>
          ${fileButton((file) => this.#chooseFile(file))}
        </div>
      </form>
    `;
  }

  #choose(source: string): void {
    this.source = source;
    const game = this.games.find(({ id }) => id === source);
    if (!game) return;
    const isOwn = (side: Color) =>
      game[`${side}Kind`] === 'human' && (game.yours?.includes(side) ?? true);
    this.whose = isOwn('black') && !isOwn('white') ? 'black' : 'white';
  }

  #chooseFile(file: File): void {
    [this.file, this.source] = [file, FROM_FILE];
  }

  async #submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const { whose } = this;
    const fields = new FormData(event.target as HTMLFormElement);
    const game = await this.#readGame(String(fields.get('pgn')));
    this.error = isFailure(game) ? game.message : '';
    if (isFailure(game)) return;
    this.close();
    await mistakes.learnFrom({
      ...game,
      side: whose === 'both' || whose === 'player' ? undefined : whose,
      player: whose === 'player' ? String(fields.get('player')).trim() : undefined,
    });
  }

  async #readGame(pasted: string): Promise<LessonsRequest | Failure> {
    const { source, file } = this;
    if (source === PASTED) return { pgn: pasted };
    if (this.games.find(({ id }) => id === source)?.onRelay) return backend.pgn(source);
    if (source !== FROM_FILE || !file) return { gameId: source };
    const pgn = await textOf(file, LARGEST_PGN_BYTES);
    if (typeof pgn !== 'string') return pgn;
    return pgn.length > LARGEST_PGN_BYTES
      ? failure('bad_request', 'Lessons are made from at most 2 MiB of games at once.')
      : { pgn };
  }
}
