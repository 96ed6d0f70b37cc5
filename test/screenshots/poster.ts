// The README's first picture: a real game against Hard, stopped as the player's bomb goes off.
import { Random } from '../../src/base/random.ts';
import { unwrap } from '../../src/base/result.ts';
import { createEngines } from '../../src/games/engines.ts';
import { filler } from '../../src/games/filler/index.ts';
import { playMove, visibleState } from '../../src/games/play.ts';
import { Deadline } from '../../src/games/search/deadline.ts';
import { setPauses } from '../e2e/support/launch.ts';
import { FUSE_MS, scriptOf } from '../../src/renderer/boards/filler/script.ts';
import { call, nextDecision, signUp, startGame } from '../e2e/support/actions.ts';

const BLAST_AT_ITS_WIDEST_MS = FUSE_MS + 150;
const PLUM = '6';
const engine = createEngines().filler;

/** The moves of Hard against itself, which a fixed seed makes the same here as in the app. */
function* stepsOf(seed) {
  let state = filler.rules.start(filler.setupSchema.parse({ seed, fair: 2 }));
  while (state.turn !== null) {
    const thinking = { random: new Random(seed), deadline: new Deadline(Infinity) };
    const step = unwrap(playMove(filler, state, engine.chooseMove(visibleState(filler, state), 'hard', thinking)));
    yield step;
    state = step.state;
  }
}

/** A bomb in a bright colour, in the middle of a game that has most of its power-ups to come. */
const isSight = ({ seat, move, state, effects }) =>
  seat === 0 &&
  move !== PLUM &&
  effects.fired.length === 1 &&
  effects.bombed.length === 5 &&
  state.blobs.every((blob) => blob.length >= 10 && blob.length <= 28) &&
  new Set(state.powerUps.filter(Boolean)).size >= 5;

/** The first seed whose game has such a sight, and the steps up to it. */
export function findScene() {
  for (let seed = 1; ; seed++) {
    const steps = [];
    for (const step of stepsOf(seed)) {
      steps.push(step);
      if (isSight(step)) return { seed, steps };
    }
  }
}

/** Stops each animation from now on at `ms`. One that would be over by then is finished. */
function stopAnimationsAt(ms) {
  const stop = (animation) => {
    animation.pause();
    if (animation.effect.getComputedTiming().endTime > ms) animation.currentTime = ms;
    else animation.finish();
    return animation;
  };
  const { animate } = Element.prototype;
  Element.prototype.animate = function (...args) {
    return stop(animate.apply(this, args));
  };
  Animation.prototype.play = function () {
    stop(this);
  };
}

/** The app must have been launched with the scene's seed. */
export async function playScene({ app, page }, { steps }) {
  await signUp(page, 'Ada');
  await call(page, 'changeSettings', { animationSpeed: 'off' });
  await startGame(page, 'Advanced Filler', 'Play the computer', ['Hard']);
  let view = await nextDecision(page);
  for (const { move } of steps.slice(0, -1).filter(({ seat }) => seat === 0)) {
    await page.keyboard.press(move);
    view = await nextDecision(page, view.revision);
  }

  // The computer waits for the bomb, and here it waits for ever.
  await setPauses(app, 2 ** 30);
  await call(page, 'changeSettings', { animationSpeed: 'normal' });
  await page.evaluate(stopAnimationsAt, scriptOf(steps.at(-1)).moments[0].atMs + BLAST_AT_ITS_WIDEST_MS);
  await page.mouse.move(0, 0);
  await page.keyboard.press(steps.at(-1).move);
  await page.locator('.moment').waitFor();
}
