import { describe, expect, it } from 'vitest';
import { connect4 } from '../../../../src/games/connect4/index.ts';
import { played } from '../../helpers.ts';
import { stateAfter } from './positions.ts';
import { say } from '../../../words.ts';

const { notation } = connect4;
const lastStep = (line) => played(connect4, {}, line).steps.at(-1);

describe('the notation of Connect 4', () => {
  it('draws the board top row first', () => {
    const { board, text } = notation.diagram(stateAfter('441'));
    expect(board).toEqual(['_______', '_______', '_______', '_______', '___O___', 'X__X___']);
    expect(text.split('\n').slice(4)).toEqual(['_ _ _ O _ _ _', 'X _ _ X _ _ _']);
  });

  it('counts rows from the bottom', () => {
    expect(say(notation.label(lastStep('1')))).toBe('Col 1');
    expect(say(notation.label(lastStep('777777')))).toBe('Col 7');
  });

  it('tells who played where, and announces a four', () => {
    expect(notation.narrate(lastStep('44'), ['Ada', 'Bo']).map(say)).toEqual(['Bo played column 4, row 2.']);
    expect(notation.narrate(lastStep('1122334'), ['Ada', 'Bo']).map(say)).toEqual([
      'Ada played column 4, row 1.',
      'Four in a line.',
    ]);
  });
});
