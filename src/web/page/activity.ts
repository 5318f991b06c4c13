// Loaded only inside Discord, as its SDK is larger than all the rest of the page.
import { DiscordSDK } from '@discord/embedded-app-sdk';
import type { SessionGrant, SessionRequest } from '../protocol.ts';

export async function sessionFromDiscord(
  applicationId: string,
  requestSession: (request: SessionRequest) => Promise<SessionGrant | undefined>,
): Promise<string> {
  const sdk = new DiscordSDK(applicationId, { disableConsoleLogOverride: true });
  await sdk.ready();
  const { code } = await sdk.commands.authorize({
    client_id: applicationId,
    response_type: 'code',
    prompt: 'none',
    scope: ['identify'],
  });
  const grant = await requestSession({ code, instance: sdk.instanceId });
  if (!grant) throw new Error('Discord did not confirm who is playing');
  await sdk.commands.authenticate({ access_token: grant.accessToken });
  return grant.session;
}
