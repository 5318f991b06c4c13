/** Machine-made FreeCell wins, with auto-play on. */
export const WINNING_LINES = [
  {
    deal: 1,
    cells: 4,
    line: '6a 6b 7b 76 7c 67 56 87 8d 83 52 8h 8h 5h 8h b8 d8 18 13 4h 1b 1h 41 45 54 24 58 25 65 2d 2h 26 bh 2b 46 32v3 4a 71 75v2 32 12v2',
  },
  {
    deal: 2,
    cells: 4,
    line: '6a 64 62 16 65 26 61 a2 12 7a 74 46v3 7b 4h 8c 48 3d 43 48 53 14 5h 56 57 67 85v3 86 84 35 38',
  },
  {
    deal: 3,
    cells: 4,
    line: '2a 5b 35 27 3h 1c 17 1d 1h 8h 8h ah 13 b3 c3 13 21 71 8a 2b 4c 42 74 82 41 68 58 42 64 38 3h',
  },
  {
    deal: 24,
    cells: 4,
    line: '7a 7b 7c 74 46 31 23 26 2h 4d c7 4c 43 47 17 14 18 51 53 a4 54 15 84 2h 1h ch 51v3 5a 61 36 35 83 25 8h 62v4 36 67v3 68 65',
  },
  {
    deal: 617,
    cells: 4,
    line: '4a 46 2b 21 41 72 4c 4d 83 ch 47 74v2 7c 83 82 74 87 d2 27 18v2 2d 12 c1 16 1h 21 2c 4h 81 32v3 34 b8 3b 38 58 5h 57 53 5h 13v5 12 18',
  },
  {
    deal: 1941,
    cells: 4,
    line: '1a 15 3b 3c 3d 38 87 83 b8 73 7b 7h 76 73 27 4h 5h 52 53 12 52 51 7h 51 75 85 3h 5h 65 87 d8 68 15 6d 2h 1h 71 67 41 47',
  },
  { deal: 28527, cells: 4, line: '6a 86 8h 7h 1h 1h 1h 7b 71 17 3c 8d 48v2 41 47 64 6h 32 23v3 51 2h' },
  {
    deal: 31465,
    cells: 4,
    line: '62 6a 1b 16 18 18 13 1c 61v2 6d c6 a6 4a 4c 41 d6 4d 48 7h 6h 6h d6 17 18 b1 41 74v2 74 57 5b 5d 51 c1 71 56 d5 35 7h 73 85 37v2 3h 3h 3c 63 86v2 87 8b 81 28 27 2h',
  },
  {
    deal: 1234567,
    cells: 4,
    line: '63 76 72 7a 75 7b 57v2 23 1c 81 8d 82 85 bh 18v2 42 47 46 14 51 58 a7 16 1a 51 5b d4 15v2 65 bh 38 61v2 3b 16 41v3 4h 4a 23 2h 21',
  },
  {
    deal: 3000000000,
    cells: 4,
    line: '2a 2b 2c 8d 21 41 46 86 23 72 c6 7c 82 5a 5h 58 71 42 78 37v2 35 45 62 65 12 15 17 13 17 31v2 34',
  },
  {
    deal: 6000000000,
    cells: 4,
    line: '2a 46 76 87 68 26 23 67 26 25 21 82v4 78 4b 7c 17 68 16 5h 2h a4 26 12 1a 12 32 34 15 31 3d b1 3b c3 43 4c 83 87 84 57',
  },
  {
    deal: 1,
    cells: 3,
    line: '7a 7b 7c 32 63 63 67 b7 87 6b a6 86 16 82 12 1a 8h 1h ah 5a 86 58 6h 4h bh 41 8h 24 2b 58 28 2h 56 25 ah 2a 48 42 4c 45 71 24 72v2 36 13v2',
  },
  {
    deal: 2,
    cells: 2,
    line: '6a 64 62 16 65 61 65 46v2 21 7b 76 a2 4a 42 74 8a 1h 54 5h 1h 5h 56 a6 46 4h 57 67 84 14 15 86 85 38 34 3a',
  },
];

export const winningLine = (deal) => WINNING_LINES.find((win) => win.deal === deal).line.split(' ');
