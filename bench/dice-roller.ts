/** The same rules, with each die from @dice-roller/rpg-dice-roller's fastest public interface. */
import { NumberGenerator } from '@dice-roller/rpg-dice-roller';
import type { Counts, Loop } from './by-hand.ts';
import { FATES, riskWins, SHOT } from './printed-rules.ts';

function wayOf(dice: number): number {
  let way = 0;
  for (let die = 0; die < dice; die++) way = way * 6 + NumberGenerator.generator.integer(0, 5);
  return way;
}

function loop(labels: string[], trial: () => number): Loop {
  return (_, trials) => {
    const bins = new Int32Array(labels.length);
    for (let done = 0; done < trials; done++) bins[trial()]!++;
    const counts: Counts = {};
    labels.forEach((label, bin) => (counts[label] = (counts[label] ?? 0) + bins[bin]!));
    return counts;
  };
}

export const WITH_DICE_ROLLER: Record<string, () => Loop> = {
  bombardment: () => loop(SHOT, () => wayOf(1)),
  'leader loss': () => loop(FATES, () => wayOf(3)),
  Risk() {
    const wins = [1, 2, 3].map((attacking) =>
      [1, 2].map((defending) => Int8Array.from(riskWins(attacking, defending))),
    );
    return loop(
      Array.from({ length: 11 }, (_, losses) => String(losses)),
      () => {
        let [ours, theirs] = [10, 10];
        while (ours > 0 && theirs > 0) {
          const [attacking, defending] = [Math.min(ours, 3), Math.min(theirs, 2)];
          const won = wins[attacking - 1]![defending - 1]![wayOf(attacking + defending)]!;
          theirs -= won;
          ours -= Math.min(attacking, defending) - won;
        }
        return 10 - ours;
      },
    );
  },
};
