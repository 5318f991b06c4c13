export const adminText = {
  admin: {
    askRemove: (name: string) =>
      `Take **${name}** off this server's boards and contests? Their wins so far will never count here again. With a ban, their future wins won't count here either.`,
    yesRemove: 'Yes, remove',
    removeAndBan: 'Remove and ban',
    isBanned: (name: string) => `**${name}** is banned from this server's boards and contests.`,
    liftBan: 'Lift the ban',
    removed: (name: string) => `**${name}** is off this server's boards. Their new wins will count.`,
    banned: (name: string) =>
      `**${name}** is banned from this server's boards and contests, but can still play. To lift the ban, run \`/freecell-admin remove\` on them again.`,
    banLifted: (name: string) => `The ban on **${name}** is lifted. Their new wins will count.`,
    youAreBanned:
      "A moderator has banned you from this server's boards and contests. You can still play, but your results won't appear here.",

    title: 'FreeCell on this server',
    setUp: (channel: string, time: string, zone: string) =>
      `I post the daily deal in ${channel} at ${time}, ${zone} time. A new day starts here with each post.`,
    nextPost: (when: string) => `The next one is ${when}.`,
    noPost: 'There is no daily post. To start one, run `/freecell-admin setup` with a channel.',
    pings: (role: string) => `Each post pings ${role}.`,
    pingsNobody: 'The posts ping nobody.',
    notMentionable:
      'That role will not be notified yet. In its settings, turn on **Allow anyone to @mention this role**, or give me **Mention @everyone** in that channel.',
    mayNotBeMentionable: 'The role is notified only if anyone may mention it, or I have **Mention @everyone**.',
    language: (name: string) => `Public messages are in ${name}.`,
    noLanguage: "Public messages are in this server's language if it has one, or else in the player's.",
    finishesOn: 'I tell the channel who has won, in at most one message every three hours.',
    finishesOff: 'I do not tell the channel who has won.',
    howToChange: 'Run the command again to change something. Only the options that you give will change.',
    tellFinishes: 'Announce wins',
    hideFinishes: 'Stop announcing wins',
    clearRole: 'Clear the role',
    stop: 'Stop the posts',
    stopped:
      'The daily posts have stopped, and a new day starts at midnight UTC. `/freecell-admin setup` starts them again.',
    postsStopped: 'The daily posts have stopped. Once this is fixed, `/freecell-admin setup` starts them again.',
    postMissed: (day: string, channel: string) =>
      `The daily post for ${day} may be missing from ${channel}, because Discord did not take it. The posts will go on, and \`/freecell daily\` always works.`,
    notPosted: 'I could not post, so nothing was changed.',
    invite: (link: string) => `If I am not a member of this server, a moderator can [add me](<${link}>).`,
    blocks: {
      channelGone: (channel: string) => `The channel ${channel} no longer exists.`,
      cannotView: (channel: string) => `I need the **View Channel** permission in ${channel}.`,
      cannotSend: (channel: string) =>
        `I need the **Send Messages** permission in ${channel} (in a thread, **Send Messages in Threads**).`,
      cannotAttach: (channel: string) => `I need the **Attach Files** permission in ${channel}.`,
      threadLocked: (channel: string) => `The thread ${channel} is locked.`,
      objected: (channel: string) => `Discord refused my message in ${channel}. An AutoMod rule may be blocking it.`,
      temporary: (channel: string) => `Discord is not taking messages in ${channel} just now. Please try again later.`,
    },
  },
};
