import { type Block, type Delivery, isLasting, type Posting } from '../../contests/posting.ts';
import { ok, type Refused, type Result, refuse } from '../../engine/result.ts';
import type { App } from '../core/app.ts';
import { type Post, REPEAT_SAFE_MS } from '../core/channels.ts';
// Posting a message exactly once, and editing it. A refusal that may pass is thrown, so that its task is tried again.

export class TemporaryRefusal extends Error {
  override readonly name = 'TemporaryRefusal';
}

function lasting(block: Block): Refused<Block> {
  if (!isLasting(block)) throw new TemporaryRefusal(`Discord did not take a message (${block})`);
  return refuse(block);
}

interface Sending {
  readonly channel: string;
  readonly post: Post;
  /** The same for each try, so that Discord knows a repeat. */
  readonly name: string;
  /** What was saved by the last try. */
  readonly earlier?: Delivery;
  save(delivery: Delivery | undefined): Promise<unknown>;
}

/** `cannotTell` means that an earlier try may or may not have gone out. A missed message is better than a second ping. */
export async function sendOnce(
  app: App,
  { channel, post, name, earlier, save }: Sending,
): Promise<Result<void, Block | 'cannotTell'>> {
  if (earlier?.state === 'sent') return ok(undefined);
  const repeated = earlier && app.now() - earlier.startedAt < REPEAT_SAFE_MS ? earlier : undefined;
  if (earlier && !repeated) {
    const found = await app.channels.find(earlier.channel, post, earlier.startedAt);
    if (!found.ok || found.value) {
      await save({ ...earlier, state: 'sent', message: found.ok ? found.value : undefined });
      return found.ok ? ok(undefined) : found;
    }
  }

  const delivery: Delivery = repeated ?? { channel, startedAt: app.now(), state: 'unsure' };
  await save(delivery);
  const sent = await app.channels.post(channel, post, name);
  await save(sent.ok ? { ...delivery, state: 'sent', message: sent.value } : repeated);
  return sent.ok ? ok(undefined) : lasting(sent.refusal);
}

/** A message in an archived thread is left as it is. */
export async function editPost(app: App, posting: Posting, post: Post): Promise<Result<void, Block | 'messageGone'>> {
  const edited = await app.channels.edit(posting, post);
  if (edited.ok || edited.refusal === 'threadArchived') return ok(undefined);
  return edited.refusal === 'messageGone' ? refuse(edited.refusal) : lasting(edited.refusal);
}
