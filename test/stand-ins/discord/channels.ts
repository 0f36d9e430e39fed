// Posting and editing in channels with the bot token.
import type { Channel } from '../person.js';
import { RateLimit } from '../rate-limit.js';
import type { Answer, Incoming } from '../stand-in.js';
import { messageProblems } from './checks.js';
import type { DiscordStandIn } from './discord.js';
import { bodyOf, pictureIn, rateLimited, refusal } from './request.js';
import { messageOnScreen } from './screen.js';

/** Discord promises only "a few minutes". */
const NONCE_LIFE_MS = 3 * 60_000;

export class Channels {
  readonly #nonces = new Map<string, { at: number; id: string }>();
  readonly #limit = new RateLimit();

  constructor(private readonly discord: DiscordStandIn) {}

  async answer(request: Incoming, channelId: string, messageId?: string): Promise<Answer> {
    const channel = this.discord.channels.get(channelId);
    if (!channel || channel.deleted) return refusal(404, 10003, 'Unknown Channel');
    if (!channel.community.installed) return refusal(403, 50001, 'Missing Access');
    if (!channel.open) return refusal(403, 50013, 'Missing Permissions');
    if (request.method === 'GET') return this.#history(channel, BigInt(request.query.get('after') ?? 0));
    const rate = this.discord.limits.channel;
    const { refused, remaining, resetMs } = this.#limit.take(`${request.method} ${channelId}`, rate);
    if (refused) this.discord.record({ kind: 'rate-limited', channel });
    const answer = refused
      ? rateLimited(resetMs, false)
      : await (messageId ? this.#edit(request, channel, messageId) : this.#post(request, channel));
    const bucket = {
      'x-ratelimit-bucket': `messages-${request.method}`,
      'x-ratelimit-limit': String(rate.requests),
      'x-ratelimit-remaining': String(remaining),
      'x-ratelimit-reset-after': (resetMs / 1000).toFixed(3),
    };
    return { ...answer, headers: { ...bucket, ...answer.headers } };
  }

  #history({ posts }: Channel, after: bigint): Answer {
    const later = posts.filter(({ id }) => BigInt(id) > after).reverse();
    const author = this.discord.botUser;
    return {
      status: 200,
      json: later.map(({ id, body: { embeds, components } }) => ({ id, author, embeds, components })),
    };
  }

  async #post(request: Incoming, channel: Channel): Promise<Answer> {
    const { discord } = this;
    const { body, files } = await bodyOf(request);
    const problems = messageProblems(body, files, { post: true });
    const invalid = discord.check('/channels/{channel_id}/messages', 'post', body, problems);
    if (invalid) return invalid;
    // A nonce belongs to its author, not to a channel.
    const earlier = this.#nonces.get(body.nonce);
    if (earlier && discord.now() - earlier.at < NONCE_LIFE_MS) return { status: 200, json: { id: earlier.id } };
    const id = discord.snowflake();
    discord.remember(this.#nonces, body.nonce, { at: discord.now(), id });
    discord.addPost(channel, messageOnScreen(id, body, pictureIn(body, files), false));
    return { status: 200, json: { id, channel_id: channel.id } };
  }

  async #edit(request: Incoming, channel: Channel, id: string): Promise<Answer> {
    const post = channel.posts.find((message) => message.id === id);
    if (!post) return refusal(404, 10008, 'Unknown Message');
    const { body, files } = await bodyOf(request);
    // An edit leaves alone what it does not mention, the attachments included.
    const kept = body.attachments ? [] : (post.body.attachments ?? []);
    const problems = messageProblems(body, files, { keptFiles: kept.map(({ filename }) => filename) });
    const invalid = this.discord.check('/channels/{channel_id}/messages/{message_id}', 'patch', body, problems);
    if (invalid) return invalid;
    const picture = body.attachments ? pictureIn(body, files) : post.picture;
    this.discord.editPost(channel, post, messageOnScreen(id, { ...post.body, ...body }, picture, false));
    return { status: 200, json: { id, channel_id: channel.id } };
  }
}
