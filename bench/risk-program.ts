/** The chance that the attacker conquers. Each state goes through every way that its dice can fall. */
export function riskByDynamicProgram(armies: number): number {
  const size = armies + 1;
  const reached = new Float64Array(size * size);
  reached[size * size - 1] = 1;
  let conquers = 0;
  for (let ours = armies; ours > 0; ours--) {
    for (let theirs = armies; theirs > 0; theirs--) {
      const pairs = Math.min(ours, theirs, 2);
      // A die that is not rolled has the one face 0.
      const [second, third, other] = [+(ours > 1), +(ours > 2), +(theirs > 1)];
      let [ways, once, twice] = [0, 0, 0];
      for (let a = 1; a <= 6; a++)
        for (let b = second; b <= 6 * second; b++)
          for (let c = third; c <= 6 * third; c++) {
            const best = Math.max(a, b, c);
            const next = a + b + c - best - Math.min(a, b, c);
            for (let d = 1; d <= 6; d++)
              for (let e = other; e <= 6 * other; e++) {
                const wins = +(best > (d > e ? d : e)) + +(pairs === 2 && next > (d > e ? e : d));
                ways++;
                once += wins & 1;
                twice += wins >> 1;
              }
          }
      const share = reached[ours * size + theirs]! / ways;
      [ways - once - twice, once, twice]
        .slice(0, pairs + 1)
        .forEach(
          (count, wins) =>
            (reached[(ours - pairs + wins) * size + theirs - wins]! += share * count),
        );
    }
    conquers += reached[ours * size]!;
  }
  return conquers;
}
