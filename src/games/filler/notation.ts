import { inRows } from '../../base/arrays.ts';
import { type Message, message } from '../../base/message.ts';
import type { Name, Notation, Step } from '../game.ts';
import { nameWithHeadStart } from '../head-start.ts';
import { type MoveValue, summariseMargin } from '../move-value.ts';
import { opponentOf, type Pair, SEATS } from '../seats.ts';
import { placeOf } from './grid.ts';
import { headStarts } from './head-starts.ts';
import { type FillerEffects, IDLE_MOVES_THAT_END } from './move.ts';
import { COLOUR_IDS, colourName, COLOURS, type PlacedPowerUp, type PowerUp, powerUpName } from './pieces.ts';
import type { FillerSetup } from './setup.ts';
import type { FillerState } from './state.ts';

/** A move's value in a few characters: "Wins by 4", "Loses", "+2.5". */
export const summarise = (value: MoveValue): Message =>
  summariseMargin(value) ?? message('value-points', { points: value.estimate });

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

/** Each cell is its colour, then X or O if it is in a blob, or its power-up's mark. */
function asText(state: FillerState): string {
  const cells = state.colours.map((colour, cell) => {
    const [owner, powerUp] = [state.owners[cell], state.powerUps[cell]];
    if (owner !== null) return `${colour}${'XO'[owner]}`;
    return `${colour}${powerUp ? POWER_UP_MARKS[powerUp] : ' '}`;
  });
  return inRows(cells, state.columns)
    .map((row) => row.join(' ').trimEnd())
    .join('\n');
}

function legendOf(state: FillerState): Message[] {
  const kinds = new Set(powerUpsLeft(state).map(({ kind }) => kind));
  return [...kinds].map((kind) =>
    message('filler-legend-mark', { mark: POWER_UP_MARKS[kind], name: powerUpName(kind) }),
  );
}

function narratePowerUps({ seat, effects, state }: FillerStep, names: Pair<Name>): Message[] {
  const [mover, opponent] = [names[seat], names[opponentOf(seat)]];
  const isOver = state.turn === null;
  return effects.fired.map(({ kind, cells }) => {
    const tooLate = message('filler-fired-too-late', { powerUp: powerUpName(kind) });
    const outcomes: Record<PowerUp, Message> = {
      plus: message('filler-fired-plus', { count: cells.length }),
      double: message('filler-fired-double', { points: effects.points }),
      bomb: message('filler-fired-bomb', { name: opponent, count: effects.bombed.length }),
      shuffle: message('filler-fired-shuffle'),
      remove: isOver ? tooLate : message('filler-fired-remove', { name: opponent }),
      skip: isOver ? tooLate : message('filler-fired-skip', { name: mover }),
    };
    return outcomes[kind];
  });
}

export const notation: Notation<FillerSetup, FillerState, FillerEffects> = {
  nameOf: (setup) => nameWithHeadStart(message(`filler-name-${setup.dealtAs ?? 'custom'}`), setup, headStarts),

  diagram(state) {
    const asRows = (cells: readonly (number | null)[]): string[] =>
      inRows(cells, state.columns).map((row) => row.map((cell) => cell ?? '_').join(''));
    return {
      board: asRows(state.colours),
      text: asText(state),
      legend: legendOf(state),
      owners: asRows(state.owners),
      powerUps: powerUpsLeft(state),
    };
  },

  chart: (state) => [
    asText(state),
    legendOf(state),
    COLOURS.map((colour) => message('filler-legend-colour', { number: colour, name: colourName(colour, state) })),
  ],

  emoji: { 1: '🟥', 2: '🟨', 3: '🟩', 4: '🟦', 5: '🟪', 6: '⬛' },

  moveHelp: () => message('filler-move-help'),

  tidyMove(typed) {
    const move = typed.trim();
    return String(COLOURS.find((colour) => COLOUR_IDS[colour - 1] === move.toLowerCase()) ?? move);
  },

  label: ({ move, effects, state }) =>
    message('filler-move-label', { colour: colourName(Number(move), state), points: effects.points }),

  events: ({ effects }) => effects.fired.map(({ kind }) => kind),

  narrate(step, names) {
    const { seat, move, effects } = step;
    const sweepers = SEATS.filter((each) => effects.swept[each].length > 0);
    return [
      message('filler-chose', {
        name: names[seat],
        colour: colourName(Number(move), step.state),
        count: effects.captured.length,
      }),
      ...narratePowerUps(step, names),
      ...sweepers.map((each) => message('filler-swept', { name: names[each], count: effects.swept[each].length })),
    ];
  },

  summarise,

  earlyEnd({ idleMoves, turn }) {
    const left = IDLE_MOVES_THAT_END - idleMoves;
    if (left <= 0) return message('filler-ended-idle', { count: IDLE_MOVES_THAT_END });
    return turn !== null && left <= 2 ? message('filler-ending-idle', { count: left }) : null;
  },
};
