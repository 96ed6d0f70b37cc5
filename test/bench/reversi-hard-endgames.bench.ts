// The next ten of the French Othello Federation's tests, which take minutes.
import { report } from './measure.ts';
import { solveBesideZebra } from './reversi-endgames.bench.ts';

export default function run({ data, peers }) {
  if (!data) return report('skipped', 'give --data FOLDER, with othello/fforum-40-59.obf');
  solveBesideZebra(data, peers.zebra, 45, 49);
  solveBesideZebra(data, peers.zebra, 50, 54);
}
