/** As Freecell Solver printed them, given `formatBoard`'s text. */
export const SOLVER_OUTPUT = [
  {
    number: 4,
    variant: 'freecell',
    flags: '-m -snx',
    output: `-=-=-=-=-=-=-=-=-=-=-=-

4h 4h 3a 3b 3c 3h 4d c4 83 1c
81 c1 57 5c 51 c7 5c 5h a5 d5
8a 8d c8 a8 d1 3c 3a 3d 3h 63
6h 5h 31 a3 c3 8a 8h 6c 6h 81
8h 5h c5 4c 48 a4 c8 4a 4h 5c
5h 46 25 42 56 24v2 25 2h 54 25
2h 53 a5 18 5a c5 32 5c d5 35
72 7d c7 d5 7c 7h 7d 73 7h 1h
87 8h 2h 2h 36 83 8h 2h 4h 5h
dh 5d 5h 31 62 d6 18v5 1d 1h 1h
1h ah ch 7h 2h 8h 2h 8h 2h 8h
2h 8h 2h 2h 4h 4h 6h 6h 1h dh
8h 2h bh

This game is solveable.
Total number of states checked is 117.
This scan generated 173 states.
`,
  },
  {
    number: 4,
    variant: 'freecell',
    flags: '-m -sn',
    output: `-=-=-=-=-=-=-=-=-=-=-=-

4h 4h 3a 3b 3c 3h 4d c4 83 1c
81 c1 57 5c 51 c7 5c 5h a5 d5
8a 8d c8 a8 d1 3c 3a 3d 3h 63
6h 5h 31 a3 c3 8a 8h 6c 6h 81
8h 5h c5 4c 48 a4 c8 4a 4h 5c
5h 46 25 42 56 24 25 2h 54 25
2h 53 a5 18 5a c5 32 5c d5 35
72 7d c7 d5 7c 7h 7d 73 7h 1h
87 8h 2h 2h 36 83 8h 2h 4h 5h
dh 5d 5h 31 62 d6 18 1d 1h 1h
1h ah ch 7h 2h 8h 2h 8h 2h 8h
2h 8h 2h 2h 4h 4h 6h 6h 1h dh
8h 2h bh

This game is solveable.
Total number of states checked is 117.
This scan generated 173 states.
`,
  },
  {
    number: 1977,
    variant: 'seahaven',
    flags: '-g seahaven -m -snx',
    output: `-=-=-=-=-=-=-=-=-=-=-=-

3h 7h 2h 4h 1h 2a 2d c2 a2 b6
9c 9a 9b d9 a2 7d 7h bh 7a c7
a9 3b 3c 3a 3h 7h 7h bh c2 10b
10c a10 c1 b1 5a 5c 5b 5h 5h 10h
10h 10h 6h 6h 6h 2h 2h 2h 2h 2h
1h 1h 1h 10h ah 6h d2 1a c1 a9
b1 4d 4h 9h 9h 9h 9h 2h 2h dh
4c 4h 9h ch 1a 1b 1d 1h 8h 8h
8h ah bh dh 6c 6h ch 8h 8h

This game is solveable.
Total number of states checked is 68.
This scan generated 90 states.
`,
  },
  {
    number: 200,
    variant: 'eightoff',
    flags: '-g eight_off -m -snx',
    output: `-=-=-=-=-=-=-=-=-=-=-=-

c4 g3 1b 1d 1f 1k 1c a1 d4 c4
3g 3a b3 8d 8c 8b f8 6f 6h ch
gh ah 8c 8g d8 e6 8a 8d 8h ch
gh d7 3e 3c 3g 3d b3 a7 d7 g7
5b 5a c5 5d 5g a5 2c 2a 26 k8
16 31v2 2k 21 k3 f2 5k 5f b5 51
a5 25 c2 48 4h 4h 3h 3h 8h 8h
8h 8h 8h g4 d4 e4 7b 7a 7c 7g
7d f7 k7 d5 g5 c5 a5 b5 4e 4f
4k 4d 4h 4h 7g 7c 7a 7h 7h 7h
6h 6h 6h 6h 6h 5h 5h 5h 5h 5h
5h 5h 5h 5h gh ch ah 6h 6h 7h
1h 1h 1h 1h 1h eh fh kh dh 6h
2h

This game is solveable.
Total number of states checked is 133.
This scan generated 172 states.
`,
  },
];
