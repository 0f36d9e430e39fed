/** Replies go to the response address, which needs no token and works in channels that the bot is not in. */
import { request as httpRequest } from 'undici';
import type { Outcome, Platform } from '../../jobs/platform.js';
import { lostConnection } from '../lost-connection.js';
import type { SlackOptions } from './options.js';
import { renderReply } from './render.js';
import { tokenOf } from './tokens.js';
import { outcomeOf, TIMEOUT_MS, webClient } from './web-api.js';

async function respond(address: string, message: object): Promise<Outcome> {
  try {
    const { statusCode, headers, body } = await httpRequest(address, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(message),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    await body.dump();
    if (statusCode < 300) return { kind: 'sent' };
    const reason = `Slack answered the reply with status ${statusCode}.`;
    if (statusCode === 429) return { kind: 'later', reason, afterMs: (Number(headers['retry-after']) || 1) * 1000 };
    return { kind: statusCode >= 500 ? 'unknown' : 'gone', reason };
  } catch (error) {
    return lostConnection('Slack', error);
  }
}

export function slackReplies(options: SlackOptions): Platform['reply'] {
  const client = webClient(options);
  return async (request, reply) => {
    // Unlike Discord, Slack lets the reply choose who sees it, so even a late refusal can be private.
    const isPrivate = request.reply.private || reply.problem;
    const message = renderReply(reply, isPrivate ? undefined : request.player.name);
    const outcome = await respond(request.reply.address, {
      ...message,
      response_type: isPrivate ? 'ephemeral' : 'in_channel',
      // Left out, it would default to overwriting the message whose button was pressed.
      replace_original: request.reply.replaces,
      unfurl_links: false,
      unfurl_media: false,
    });
    if (outcome.kind !== 'gone' || !isPrivate) return outcome;
    // A form borrows the address of the button that opened it, which can expire while the player thinks.
    try {
      const token = await tokenOf(request.community, options);
      await client.chat.postEphemeral({ token, channel: request.channel, user: request.player.id, ...message });
      return { kind: 'sent' };
    } catch (error) {
      return outcomeOf(error);
    }
  };
}
