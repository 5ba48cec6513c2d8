/** Units and what they hit on, in the order in which they are lost. */
export type Army = [units: number, hitsOn: number][];

/** For each number of units left: the chance of each number of hits. */
function volleysOf(army: Army): Float64Array[] {
  const volleys = [Float64Array.of(1)];
  for (const [units, hitsOn] of army.toReversed())
    for (let unit = 0; unit < units; unit++) {
      const fewer = volleys.at(-1)!;
      const more = new Float64Array(fewer.length + 1);
      for (let hits = 0; hits < fewer.length; hits++) {
        more[hits]! += fewer[hits]! * (1 - hitsOn / 6);
        more[hits + 1]! += (fewer[hits]! * hitsOn) / 6;
      }
      volleys.push(more);
    }
  return volleys;
}

/** The chance that the attacker alone survives, where both sides fire at once. */
export function battleByDynamicProgram(attacker: Army, defender: Army): number {
  const [ourVolleys, theirVolleys] = [volleysOf(attacker), volleysOf(defender)];
  const width = theirVolleys.length;
  const reached = new Float64Array(ourVolleys.length * width);
  reached[reached.length - 1] = 1;
  let wins = 0;
  for (let ours = ourVolleys.length - 1; ours > 0; ours--) {
    const scored = ourVolleys[ours]!;
    for (let theirs = width - 1; theirs > 0; theirs--) {
      const taken = theirVolleys[theirs]!;
      const chance = reached[ours * width + theirs]! / (1 - scored[0]! * taken[0]!);
      for (let lost = 0; lost < taken.length && lost < ours; lost++) {
        const [row, share] = [(ours - lost) * width, chance * taken[lost]!];
        for (let hits = 0; hits < scored.length; hits++)
          reached[row + Math.max(0, theirs - hits)]! += share * scored[hits]!;
      }
    }
    wins += reached[ours * width]!;
  }
  return wins;
}
