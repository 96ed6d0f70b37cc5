import type { Notation, Step } from '../game.ts';
import { inRows } from '../../base/arrays.ts';
import { opponentOf, type Pair, SEATS } from '../seats.ts';
import { capitalised, counted } from '../words.ts';
import { placeOf } from './grid.ts';
import { type FillerEffects, IDLE_MOVES_THAT_END } from './move.ts';
import { colourName, COLOURS, type PlacedPowerUp, POWER_UP_NAMES, type PowerUp } from './pieces.ts';
import type { FillerSetup } from './setup.ts';
import type { FillerState } from './state.ts';

type FillerStep = Step<FillerState, FillerEffects>;

const POWER_UP_MARKS: Readonly<Record<PowerUp, string>> = {
  plus: '+',
  double: 'x',
  bomb: 'b',
  shuffle: '?',
  remove: 'r',
  skip: '>',
};

function powerUpsLeft(state: FillerState): PlacedPowerUp[] {
  return state.powerUps.flatMap((kind, cell) => (kind ? [{ ...placeOf(state, cell), kind }] : []));
}

/** Each cell is its colour, then X or O if it is in a blob, or its power-up's mark. A key follows. */
function asText(state: FillerState): string {
  const cells = state.colours.map((colour, cell) => {
    const [owner, powerUp] = [state.owners[cell], state.powerUps[cell]];
    if (owner !== null) return `${colour}${'XO'[owner]}`;
    return `${colour}${powerUp ? POWER_UP_MARKS[powerUp] : ' '}`;
  });
  const kinds = new Set(powerUpsLeft(state).map(({ kind }) => kind));
  const key = [...kinds].map((kind) => `${POWER_UP_MARKS[kind]} is ${POWER_UP_NAMES[kind]}`).join(', ');
  const rows = inRows(cells, state.columns).map((row) => row.join(' ').trimEnd());
  return (key ? [...rows, key] : rows).join('\n');
}

function narratePowerUps({ seat, effects, state }: FillerStep, names: Pair<string>): string[] {
  const [mover, opponent] = [names[seat], names[opponentOf(seat)]];
  const isOver = state.turn === null;
  return effects.fired.map(({ kind, cells }) => {
    const outcomes: Record<PowerUp, string> = {
      plus: counted(cells.length, 'extra point'),
      double: `the move scores ${effects.points}`,
      bomb: `${opponent} loses ${counted(effects.bombed.length, 'cell')}`,
      shuffle: 'every unclaimed cell is dealt again',
      remove: isOver ? 'too late to matter' : `${opponent} loses two options next turn`,
      skip: isOver ? 'too late to matter' : `${mover} moves again`,
    };
    return `${POWER_UP_NAMES[kind]}: ${outcomes[kind]}.`;
  });
}

export const notation: Notation<FillerSetup, FillerState, FillerEffects> = {
  nameOf: ({ dealtAs }) => `${capitalised(dealtAs ?? 'custom')} Filler`,

  diagram(state) {
    const asRows = (cells: readonly (number | null)[]): string[] =>
      inRows(cells, state.columns).map((row) => row.map((cell) => cell ?? '_').join(''));
    return {
      board: asRows(state.colours),
      text: asText(state),
      owners: asRows(state.owners),
      powerUps: powerUpsLeft(state),
    };
  },

  chart: (state) => `${asText(state)}\n${COLOURS.map((colour) => `${colour} ${colourName(colour)}`).join(', ')}`,

  moveHelp: () => 'Type a colour, by its number or its name.',

  tidyMove(typed) {
    const move = typed.trim();
    return String(COLOURS.find((colour) => colourName(colour).toLowerCase() === move.toLowerCase()) ?? move);
  },

  label: ({ move, effects }) => `${colourName(Number(move))} +${effects.points}`,

  narrate(step, names) {
    const { seat, move, effects } = step;
    const haul = effects.captured.length > 0 ? counted(effects.captured.length, 'cell') : 'nothing';
    const sweepers = SEATS.filter((each) => effects.swept[each].length > 0);
    return [
      `${names[seat]} chose ${colourName(Number(move))} and captured ${haul}.`,
      ...narratePowerUps(step, names),
      ...sweepers.map((each) => `${names[each]} sweeps up ${counted(effects.swept[each].length, 'enclosed cell')}.`),
    ];
  },

  earlyEnd({ idleMoves, turn }) {
    const left = IDLE_MOVES_THAT_END - idleMoves;
    if (left <= 0) return `${IDLE_MOVES_THAT_END} moves in a row captured nothing, which ends the game.`;
    return turn !== null && left <= 2 ? `The game ends after ${counted(left, 'more move')} with no capture.` : null;
  },
};
