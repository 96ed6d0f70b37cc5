import { type Message, message } from '../base/message.ts';
import type { GameRequest } from '../features/shell/arguments.ts';
import { formatCode, sharedGameOf } from '../features/sharing/codes.ts';
import { Match } from '../features/play/match.ts';
import { newRecord } from '../features/play/new-record.ts';
import { isPerson, type Player } from '../features/play/record.ts';
import { chooseMoveAs } from '../games/choose-move.ts';
import type { Engine } from '../games/engine.ts';
import { createEngines } from '../games/engines.ts';
import type { ChartLine } from '../games/game.ts';
import { MASTER_THINKING_MS, type Strength } from '../games/levels.ts';
import { visibleState } from '../games/play.ts';
import { Random } from '../base/random.ts';
import { Refusal, unwrap } from '../base/result.ts';
import { discSymbol, forEachSeat, type Pair, type Seat } from '../games/seats.ts';
import type { Terminal } from './streams.ts';
import { deadlineFor, randomSeed } from './thinking.ts';
import type { Say } from './words.ts';

const QUIT = ['quit', 'q', 'exit'];

const textOf = (line: ChartLine, say: Say): string => (typeof line === 'string' ? line : line.map(say).join(', '));

/** One game played as text. Nothing of it is saved. */
export class TextGame {
  readonly #terminal: Terminal;
  readonly #format: Say;
  readonly #match: Match;
  readonly #engine: Engine;
  readonly #names: Pair<Message>;
  readonly #random: Random;

  constructor({ gameId, players, choices }: GameRequest, terminal: Terminal, say: Say) {
    const seated = forEachSeat((seat): Player => {
      const player = players[seat];
      return player === 'human' ? { kind: 'guest' } : { kind: 'computer', strength: { level: player } };
    });
    const record = newRecord({ gameId, choices, players: seated }, randomSeed(), MASTER_THINKING_MS);
    this.#terminal = terminal;
    this.#format = say;
    this.#match = new Match(record, { now: () => performance.now(), save: () => {} });
    this.#engine = createEngines()[gameId];
    this.#names = forEachSeat((seat) => {
      const side = this.#match.game.sideNames?.[seat] ?? message('terminal-side', { number: seat + 1 });
      return message('terminal-player', { side, symbol: discSymbol(seat), player: players[seat] });
    });
    // A chosen seed fixes the computer's luck too, so that the whole game can be had again.
    this.#random = new Random(typeof choices.seed === 'number' ? ~choices.seed : randomSeed());
  }

  run(): void {
    const match = this.#match;
    const [first, second] = this.#names;
    this.#say(message('terminal-title', { game: match.game.notation.nameOf(match.record.setup), first, second }));
    if (match.record.players.some(isPerson)) this.#showHelp();
    this.#showBoard();
    for (let seat; (seat = match.turn) !== null;) {
      const player = match.record.players[seat];
      const move = match.automaticMove ?? (player.kind === 'computer' ? this.#think(player.strength) : null);
      if (move !== null) this.#play(move);
      else if (!this.#ask(seat)) break;
    }
    this.#say(this.#outcome());
    this.#showCode();
  }

  #think(strength: Strength): string {
    const { game, played, record } = this.#match;
    const thinking = { random: this.#random, deadline: deadlineFor(strength, record.masterMs) };
    return chooseMoveAs(strength, this.#engine, game.ladder, visibleState(game, played.state), thinking);
  }

  /** Takes one line from a person, and tells whether they want to go on. */
  #ask(seat: Seat): boolean {
    this.#say(message('terminal-to-move', { name: this.#names[seat] }));
    const { done, value: line } = this.#terminal.lines.next();
    if (done) return false;
    try {
      const typed = unwrap(line).trim();
      if (QUIT.includes(typed.toLowerCase())) return false;
      if (typed !== '') this.#obey(typed, seat);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#say(error.reason);
    }
    return true;
  }

  #obey(typed: string, seat: Seat): void {
    const match = this.#match;
    switch (typed.toLowerCase()) {
      case 'help':
      case '?':
        return this.#showHelp();
      case 'moves':
        return this.#say(
          message('terminal-legal-moves', { moves: match.game.rules.legalMoves(match.played.state).join(' ') }),
        );
      case 'board':
        return this.#showBoard();
      case 'code':
        return this.#showCode();
      case 'undo':
        match.undo();
        return this.#showBoard();
      case 'redo':
        match.redo();
        return this.#showBoard();
      case 'resign':
        return match.resign(seat);
      default:
        return this.#play(match.game.notation.tidyMove(typed));
    }
  }

  #play(move: string): void {
    const match = this.#match;
    match.play(move, match.revision);
    const { steps, state } = match.played;
    const { notation } = match.game;
    this.#say(...notation.narrate(steps[steps.length - 1], this.#names));
    const earlyEnd = notation.earlyEnd?.(state);
    if (earlyEnd) this.#say(earlyEnd);
    this.#showBoard();
  }

  #outcome(): Message {
    const { ending } = this.#match.record;
    if (ending === null) return message('terminal-unfinished');
    if (ending.winner === 'draw') return message('terminal-draw');
    const name = this.#names[ending.winner];
    return message(ending.how === 'resigned' ? 'terminal-win-by-resignation' : 'terminal-win', { name });
  }

  #showHelp(): void {
    this.#say(this.#match.game.notation.moveHelp(this.#match.played.state));
    this.#say(message('terminal-commands'));
  }

  #showBoard(): void {
    const { game, played } = this.#match;
    const [first, second] = played.state.scores;
    const lines = game.notation.chart(played.state).filter((line) => line.length > 0);
    if (game.keepsScore) lines.push([message('terminal-score', { first, second })]);
    this.#terminal.write(`\n${lines.map((line) => textOf(line, this.#format)).join('\n')}\n\n`);
  }

  #showCode(): void {
    this.#say(message('terminal-code', { code: formatCode(sharedGameOf(this.#match.record)) }));
  }

  #say(...sentences: Message[]): void {
    this.#terminal.write(`${sentences.map(this.#format).join(' ')}\n`);
  }
}
