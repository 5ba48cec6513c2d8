format: 1
title: A long firefight
about: Made up for the benchmarks. It has too many states for the solver.

inputs:
  red_men: { from: 1, to: 2000, default: 2000 }
  blue_men: { from: 1, to: 2000, default: 1900 }

results: { red_holds: Red holds the field, blue_holds: Blue holds the field }

tables:
  fire: |
    2d6   | 1:2 | 2:3 | 1:1 | 3:2 | 2:1
    2-3   | 0   | 0   | 3   | 7   | 11
    4-5   | 2   | 5   | 10  | 16  | 23
    6-8   | 9   | 14  | 21  | 29  | 38
    9-10  | 17  | 25  | 34  | 45  | 57
    11-12 | 31  | 43  | 58  | 74  | 91

procedure: |
  red = red_men
  blue = blue_men
  red_nerve = 12
  blue_nerve = 12
  rounds = 0
  while min(red, blue) > 500 and min(red_nerve, blue_nerve) > 0 {
    blue_loss = fire[2d6, red : blue]
    red_loss = fire[2d6, blue : red]
    red -= red_loss
    blue -= blue_loss
    roll red_check = d6
    roll blue_check = d6
    if red_loss > 12 * red_check { red_nerve -= 1 }
    if blue_loss > 12 * blue_check { blue_nerve -= 1 }
    rounds += 1
  }
  winner = if red * red_nerve > blue * blue_nerve then red_holds else blue_holds

measures:
  winner: Who holds the field
  rounds: Rounds fought
