import type { User } from 'discord.js';
import type { Person } from '../game/win.ts';

/** Without intents a member is usually raw JSON, but discord.js makes an object of it in servers that it has cached. */
type AnyMember = { nickname: string | null } | { nick?: string | null } | null;

export function personOf(user: User, member: AnyMember): Person {
  const nickname = member && ('nickname' in member ? member.nickname : member.nick);
  return { id: user.id, name: nickname ?? user.displayName };
}
