export const learningText = {
  /** On the table until a first win. All but `firstGoal` are one line of small print. */
  tips: {
    firstGoal: '**Goal:** move every card to the top right, each suit from ace to king.',
    learn: 'New here? How to play takes two minutes.',
    goal: 'Move every card to the top right, aces first.',
    aces: 'Uncover the cards with a gold corner first.',
    correct: 'Wanted it somewhere else? Tap a → button.',
    alternateColours: 'A red 6 goes on a black 7, and so on down.',
    sameSuit: '6♥ goes on 7♥: same suit, one lower.',
    cells: 'A cell (top left) holds any one card.',
    lastCell: 'All cells are full. Empty one soon, or undo.',
    progress: (count: number) => `${count} of 52 cards home`,
  },

  lessons: {
    howToPlay: 'How to play',
    title: (number: number, count: number, name: string) => `Lesson ${number} of ${count}: ${name}`,
    names: {
      home: 'Home',
      stack: 'Stacking',
      cell: 'Free cells',
      run: 'Runs',
      column: 'Empty columns',
    },
    /** The sentence that stays on screen. */
    rules: {
      home: 'To win, move every card **home** (top right), each suit from ace to king.',
      stack: 'Put a card on the next higher one of the **opposite colour**: 6♠ on 7♥.',
      cell: 'Only a column’s last card can move, so park it in a **free cell** (top left) to reach the one behind.',
      run: 'Cards stacked in order are a **run**, and they move together.',
      column: 'An **empty column** takes any card or run, so it is worth making one.',
    },
    /** For the live table, which has these piles beside the columns on a phone held sideways. */
    live: {
      home: 'To win, move every card **home** (on the right), each suit from ace to king.',
      cell: 'Only a column’s last card can move, so park it in a **free cell** (on the left) to reach the one behind.',
    },
    done: {
      home: 'Well done! In a real game, many cards go home by themselves.',
      stack: 'Well done! From high to low, cards run K, Q, J, 10 and down to A.',
      cell: 'Well done! There are only four cells, so empty them when you can.',
      run: 'Well done! The more cells are empty, the longer the run you can move.',
      column: 'Well done! You know all the rules, and are ready to play.',
    },
    /** What to do next. */
    prompts: {
      first: (card: string) => `Tap the ${card} button below to send the ace home.`,
      home: 'Which card goes home next? Tap it.',
      onto: (onto: string) => `Which card goes on ${onto}? Tap it.`,
      cell: (card: string) => `${card} is in the way. Tap it to put it in a cell.`,
      run: (last: string, onto: string) => `Tap ${last} to move the whole run onto ${onto}.`,
      clear: (onto: string) => `Empty a column: which card goes on ${onto}?`,
      empty: (last: string) => `Tap ${last} to move its run to the empty column.`,
    },
    mistakes: {
      notDueHome: (card: string, due: string) => `${card} can’t go home before ${due}.`,
      wrongRank: (card: string, onto: string) => `${card} is not one lower than ${onto}.`,
      wrongSuit: (card: string, onto: string) => `${card} is the same colour as ${onto}.`,
      wrongCard: (card: string) => `${card} is not in your way.`,
      markedCard: (card: string) => `${card} stays there: another card goes on it.`,
      wrongPlace: (card: string) => `${card} is the right card, but that is the wrong place.`,
      partOfRun: (card: string) => `Move the whole run, from ${card} down.`,
    },
    takenBack: (card: string) => `I took that move back. Try ${card}.`,
    next: 'Next lesson',
    skip: 'Skip lesson',
    leave: 'Back to game',
    left: 'Your game is below. **Help** has these lessons and the rules.',
  },
};
