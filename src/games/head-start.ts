import { z } from 'zod';
import { message, type Message } from '../base/message.ts';
import { seatSchema, wholeNumber } from '../base/validate.ts';
import type { Choices } from './game.ts';
import type { Seat } from './seats.ts';

/** Game codes depend on it, so it must never change. */
export const LARGEST_HEAD_START = 50;

/** What one side has before the first move. It is a set-up's `headStart`, and so a part of the position. */
export interface HeadStart {
  readonly seat: Seat;
  /** In the game's own unit, such as points or corners. */
  readonly amount: number;
}

/** A game's own kind of head start. Its set-up schema takes a `headStart`, and its rules start from that. */
export interface HeadStarts<Setup> {
  /** The amounts to offer on this board, the smallest first. */
  amountsOn(setup: Setup): readonly number[];
  /** How many rating points one unit makes up for on this board. */
  worthOn(setup: Setup): number;
  /** "10 points". */
  nameOf(amount: number): Message;
}

export const headStartSchema = z.strictObject({
  seat: seatSchema,
  amount: wholeNumber(message('the-head-start'), 1, LARGEST_HEAD_START),
});

/** The set-up must have been checked. */
export const headStartOf = (setup: Choices): HeadStart | undefined => setup.headStart as HeadStart | undefined;

/** A game's name, which must not pass over a head start. */
export function nameWithHeadStart<Setup extends Choices>(
  game: Message,
  setup: Setup,
  kind: HeadStarts<Setup>,
): Message {
  const headStart = headStartOf(setup);
  return headStart ? message('game-with-head-start', { game, amount: kind.nameOf(headStart.amount) }) : game;
}
