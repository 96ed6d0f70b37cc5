import { playMove } from '../../../../src/games/play.ts';
import { unwrap } from '../../../../src/base/result.ts';
import { playScene } from '../../../../src/renderer/learn/drill-run.ts';
import { say } from '../../../words.ts';

/** Ways to look into a guide's positions, by their English headings. */
export function readerOf(game, { rules, lesson }) {
  const topic = (heading) => rules.find((each) => say(each.heading) === heading);
  const exercise = (heading) => lesson.find((each) => say(each.heading) === heading);
  return {
    topic,
    exercise,
    /** A topic's position, after any further moves. */
    shown: (heading, moves = []) => playScene(game, topic(heading).scene, [...moves]).state,
    /** The last step of the line that a topic marks. */
    marked(heading) {
      const { scene, marks } = topic(heading);
      return playScene(game, scene, [marks.suggestion, ...(marks.continuation ?? [])]).steps.at(-1);
    },
    /** The position before an exercise's last move, and that move. */
    solved(heading, lineIndex = 0) {
      const { scene, lines } = exercise(heading);
      const line = lines[lineIndex];
      return { before: playScene(game, scene, line.slice(0, -1)).state, ...playScene(game, scene, line).steps.at(-1) };
    },
    options: (state) => game.rules.legalMoves(state).map((move) => unwrap(playMove(game, state, move))),
  };
}
