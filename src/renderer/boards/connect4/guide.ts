import { COLUMN_NAMES } from '../../../games/connect4/rules.ts';
import type { Exercise, Guide, Scene, Topic } from '../guide.ts';

const after = (moves: string): Scene => ({ choices: {}, moves });

const THREE_ON_A_DIAGONAL = '1223433464';
const OPEN_PAIR = after('4433');

const rules: readonly Topic[] = [
  {
    heading: 'Drop a disc',
    text: 'Take turns to choose a column. Your disc falls to its lowest empty cell. Red, with the ring, moves first; Yellow has the star.',
    scene: after('4435'),
    marks: { suggestion: '4' },
    description: 'A red disc is about to land on top of two others in column 4.',
  },
  {
    heading: 'Four in a line wins',
    text: 'Line up four of your discs across, down or diagonally, and you win at once.',
    scene: after(`${THREE_ON_A_DIAGONAL}4`),
    description: 'Four red discs on a diagonal are lit up.',
  },
  {
    heading: 'A full board draws',
    text: 'A full column takes no more discs. If all 42 cells fill and nobody has four in a line, the game is drawn.',
    scene: after('121212212121343434434343565656656565777777'),
    description: 'A full board with no line of four.',
  },
];

const lesson: readonly Exercise[] = [
  {
    heading: 'Drop a disc',
    task: 'You are Red. Click any column, or press its number.',
    scene: after(''),
    lines: COLUMN_NAMES.map((column) => [column]),
    hint: 'Any column will do.',
    outcome: 'It fell to the bottom. Later discs pile up on top.',
  },
  {
    heading: 'Make four',
    task: 'You have three in a row. Add the fourth.',
    scene: after('334452'),
    lines: [['6']],
    hint: 'Look along the bottom row.',
    outcome: 'Four in a line wins, whether across, down or diagonally.',
  },
  {
    heading: 'Block',
    task: 'Yellow is about to win. Stop it.',
    scene: after('453545'),
    lines: [['5']],
    hint: 'Yellow has three discs in one column.',
    outcome: 'Saved. Before every move, look for your opponent’s threes.',
  },
  {
    heading: 'See the diagonal',
    task: 'Diagonals are the easiest lines to miss. Win in one move.',
    scene: after(THREE_ON_A_DIAGONAL),
    lines: [['4']],
    hint: 'Start at the bottom-left corner, and climb to the right.',
    outcome: 'Yellow’s own discs built the stairs for you.',
  },
  {
    heading: 'Threaten twice',
    task: 'Make a row of three with both ends open. Then finish it.',
    scene: OPEN_PAIR,
    lines: [
      ['5', '2', '6'],
      ['2', '5', '1'],
    ],
    hint: 'Keep to the bottom row, next to your own discs.',
    outcome: 'Yellow could block only one end. Two threats at once is how most games are won.',
  },
];

const tips: readonly Topic[] = [
  {
    heading: 'Start in the centre',
    text: 'The numbers show how many lines of four run through each bottom cell. The centre column has the most, on every row.',
    scene: after(''),
    marks: { suggestion: '4', annotations: { 1: '3', 2: '4', 3: '5', 4: '7', 5: '5', 6: '4', 7: '3' } },
    description: 'The cells of the bottom row are numbered 3, 4, 5, 7, 5, 4 and 3.',
  },
  {
    heading: 'Mind the open three',
    text: 'Three in a row with both ends free cannot be stopped. Make one when you can, and block your opponent’s while it is still a pair.',
    scene: OPEN_PAIR,
    marks: { suggestion: '5', continuation: ['2', '6'] },
    description: 'Red plays column 5, Yellow blocks column 2, and Red wins in column 6.',
  },
  {
    heading: 'Do not build their step',
    text: 'Look at the cell above the one that you fill. Yellow needs the second row of column 1 or 5, so Red must leave both alone.',
    scene: after('23427374'),
    marks: { annotations: { 1: 'No', 5: 'No' } },
    description: 'Yellow has three discs in the second row. The empty cells under its two ends are marked.',
  },
  {
    heading: 'Stack your threats',
    text: 'Two winning cells, one on top of the other, are as good as a win. Your opponent must block the lower one, and that lifts you to the upper.',
    scene: after('3364364545'),
    marks: { suggestion: '5', continuation: ['6', '6'] },
    description: 'Red plays column 5, Yellow must block column 6, and Red wins on top of the block.',
  },
];

export const connect4Guide: Guide = { rules, lesson, tips };
