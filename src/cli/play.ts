import type { GameRequest } from '../core/arguments.ts';
import { formatCode, sharedGameOf } from '../core/codes.ts';
import { Match } from '../core/match/match.ts';
import { newRecord } from '../core/match/new-record.ts';
import { isPerson, type Player } from '../core/match/record.ts';
import { engines } from '../games/engines.ts';
import { type Level, MASTER_THINKING_MS } from '../games/levels.ts';
import { visibleState } from '../games/play.ts';
import { Random } from '../base/random.ts';
import { Refusal, unwrap } from '../base/result.ts';
import { discSymbol, forEachSeat, type Pair, type Seat, SEATS } from '../games/seats.ts';
import type { Terminal } from './streams.ts';
import { deadlineFor, randomSeed } from './thinking.ts';

const COMMAND_HELP = 'Or type moves (to list them), board, undo, redo, code, resign, help or quit.';
const QUIT = ['quit', 'q', 'exit'];

/** One game played as text. Nothing of it is saved. */
export class TextGame {
  readonly #terminal: Terminal;
  readonly #match: Match;
  readonly #names: Pair<string>;
  readonly #random: Random;

  constructor({ gameId, players, choices }: GameRequest, terminal: Terminal) {
    const seated = forEachSeat((seat): Player => {
      const player = players[seat];
      return player === 'human' ? { kind: 'guest' } : { kind: 'computer', level: player };
    });
    const record = newRecord({ gameId, choices, players: seated }, randomSeed(), MASTER_THINKING_MS);
    this.#terminal = terminal;
    this.#match = new Match(record, { now: () => performance.now(), save: () => {} });
    const { sideNames = ['Player 1', 'Player 2'] } = this.#match.game;
    this.#names = forEachSeat((seat) => `${sideNames[seat]} (${discSymbol(seat)}, ${players[seat]})`);
    // A chosen seed fixes the computer's luck too, so that the whole game can be had again.
    this.#random = new Random(typeof choices.seed === 'number' ? ~choices.seed : randomSeed());
  }

  run(): void {
    const match = this.#match;
    this.#say(`${match.game.notation.nameOf(match.record.setup)}: ${this.#names.join(' against ')}.`);
    if (match.record.players.some(isPerson)) this.#showHelp();
    this.#showBoard();
    for (let seat; (seat = match.turn) !== null;) {
      const player = match.record.players[seat];
      const move = match.automaticMove ?? (player.kind === 'computer' ? this.#think(player.level) : null);
      if (move !== null) this.#play(move);
      else if (!this.#ask(seat)) break;
    }
    this.#say(this.#outcome());
    this.#showCode();
  }

  #think(level: Level): string {
    const { game, played, record } = this.#match;
    const thinking = { random: this.#random, deadline: deadlineFor(level, record.masterMs) };
    return engines[record.gameId].chooseMove(visibleState(game, played.state), level, thinking);
  }

  /** Takes one line from a person, and tells whether they want to go on. */
  #ask(seat: Seat): boolean {
    this.#say(`${this.#names[seat]} to move.`);
    const { done, value: line } = this.#terminal.lines.next();
    if (done) return false;
    try {
      const typed = unwrap(line).trim();
      if (QUIT.includes(typed.toLowerCase())) return false;
      if (typed !== '') this.#obey(typed, seat);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#say(error.message);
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
        return this.#say(`Legal moves: ${match.game.rules.legalMoves(match.played.state).join(' ')}`);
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
    this.#say(notation.narrate(steps[steps.length - 1], this.#names).join(' '));
    const earlyEnd = notation.earlyEnd?.(state);
    if (earlyEnd) this.#say(earlyEnd);
    this.#showBoard();
  }

  #outcome(): string {
    const { ending } = this.#match.record;
    if (ending === null) return 'The game was left unfinished.';
    if (ending.winner === 'draw') return 'Game over: a draw.';
    return `Game over: ${this.#names[ending.winner]} wins${ending.how === 'resigned' ? ' by resignation' : ''}.`;
  }

  #showHelp(): void {
    this.#say(`${this.#match.game.notation.moveHelp(this.#match.played.state)}\n${COMMAND_HELP}`);
  }

  #showBoard(): void {
    const { game, played } = this.#match;
    const scores = SEATS.map((seat) => `${discSymbol(seat)} ${played.state.scores[seat]}`).join(', ');
    this.#say(`\n${game.notation.chart(played.state)}\n${game.keepsScore ? `Score: ${scores}\n` : ''}`);
  }

  #showCode(): void {
    this.#say(`Game code: ${formatCode(sharedGameOf(this.#match.record))}`);
  }

  #say(text: string): void {
    this.#terminal.write(`${text}\n`);
  }
}
