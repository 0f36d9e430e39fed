/**
 * Posts and edits in channels. A receipt holds `message` (the post's timestamp), `picture` (the id of the picture
 * that has been dealt with), `file` and `uploadedAt` (its upload; `file` is empty if the post goes without),
 * and `failedUploads`.
 */
import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebAPIPlatformError, type WebClient } from '@slack/web-api';
import type { Delivery, Outcome, Receipt } from '../../jobs/platform.js';
import { Pictures, SETTLE_MS } from './pictures.js';
import { renderPost } from './render.js';
import { outcomeOf } from './web-api.js';

const EVENT_TYPE = 'regano_post';
/** After this long, or this many failed uploads, the text goes out alone: it is a complete puzzle. */
const PICTURE_PATIENCE_MS = 10_000;
const UPLOAD_TRIES = 3;
const UPLOAD_WAIT_MS = 4000;
const CLOCK_SKEW_MS = 60_000;
const NOT_READY: Outcome & { kind: 'later' } = {
  kind: 'later',
  reason: 'Slack is taking in the picture.',
  afterMs: SETTLE_MS,
};

/** Other apps can read a post's metadata, so it holds only a hash. */
const markOf = ({ key }: Delivery): string => createHash('sha256').update(key).digest('base64url').slice(0, 22);

/** Slack limits each method by itself, so a pause in edits or look-ups need not hold up the workspace's posts. */
const asideFromPosts = (outcome: Outcome): Outcome =>
  outcome.kind === 'later' ? { ...outcome, limited: undefined } : outcome;

function refusesPicture(error: unknown): boolean {
  if (!(error instanceof WebAPIPlatformError) || error.data.error !== 'invalid_blocks') return false;
  return error.data.response_metadata?.messages?.some((message) => /slack[ _]file/.test(message)) ?? false;
}

export class Posts {
  readonly #pictures: Pictures;

  constructor(private readonly client: WebClient) {
    this.#pictures = new Pictures(client);
  }

  async deliver(delivery: Delivery, token: string, editing: boolean): Promise<Outcome> {
    const receipt = { ...delivery.receipt };
    const outcome =
      (editing ? undefined : await this.#findEarlier(delivery, token, receipt)) ??
      (await this.#uploadPicture(delivery, token, receipt)) ??
      (await this.#send(delivery, token, receipt, editing));
    return outcome.kind === 'gone' ? outcome : { ...outcome, receipt };
  }

  // Each step below writes what it learns into the receipt, and returns an outcome only to end this try.

  /** Slack has no idempotency key. Without the optional history scope, the only choice is to send again. */
  async #findEarlier(delivery: Delivery, token: string, receipt: Receipt): Promise<Outcome | undefined> {
    if (!delivery.unsureSince) return undefined;
    const oldest = ((delivery.unsureSince.getTime() - CLOCK_SKEW_MS) / 1000).toFixed(6);
    try {
      const query = { token, channel: delivery.channel, oldest, limit: 200, include_all_metadata: true };
      const { messages = [] } = await this.client.conversations.history(query);
      const earlier = messages.find(
        ({ metadata }) =>
          metadata?.event_type === EVENT_TYPE && (metadata.event_payload as Receipt)?.mark === markOf(delivery),
      );
      if (!earlier?.ts) return undefined;
      receipt.message = earlier.ts;
      return { kind: 'sent' };
    } catch (error) {
      const outcome = asideFromPosts(outcomeOf(error));
      return outcome.kind === 'gone' ? undefined : outcome;
    }
  }

  async #uploadPicture(delivery: Delivery, token: string, receipt: Receipt): Promise<Outcome | undefined> {
    const { picture } = delivery.post;
    if (!picture || receipt.picture === picture.id) return undefined;
    try {
      const slow = sleep(UPLOAD_WAIT_MS, 'slow' as const, { ref: false });
      const upload = await Promise.race([this.#pictures.upload(delivery, token), slow]);
      if (upload === 'slow') throw new Error('The upload is still under way');
      Object.assign(receipt, { picture: picture.id, file: upload?.file ?? '', uploadedAt: String(upload?.at ?? 0) });
      return undefined;
    } catch (error) {
      const outcome = outcomeOf(error);
      const failures = Number(receipt.failedUploads ?? 0) + 1;
      receipt.failedUploads = String(failures);
      if (outcome.kind !== 'gone' && failures < UPLOAD_TRIES) {
        return { ...NOT_READY, afterMs: (outcome.kind === 'later' && outcome.afterMs) || SETTLE_MS };
      }
      Object.assign(receipt, { picture: picture.id, file: '' });
      return undefined;
    }
  }

  async #send(delivery: Delivery, token: string, receipt: Receipt, editing: boolean): Promise<Outcome> {
    const message = {
      token,
      channel: delivery.channel,
      ...renderPost(delivery.post, receipt.file),
      parse: 'none' as const,
    };
    try {
      if (editing) await this.client.chat.update({ ...message, ts: receipt.message });
      else {
        const metadata = { event_type: EVENT_TYPE, event_payload: { mark: markOf(delivery) } };
        const quiet = { mrkdwn: false, unfurl_links: false, unfurl_media: false };
        receipt.message = (await this.client.chat.postMessage({ ...message, ...quiet, metadata })).ts ?? '';
      }
      return { kind: 'sent' };
    } catch (error) {
      if (!receipt.file || !refusesPicture(error)) return editing ? asideFromPosts(outcomeOf(error)) : outcomeOf(error);
      if (Date.now() - Number(receipt.uploadedAt) < PICTURE_PATIENCE_MS) return NOT_READY;
      this.#pictures.forget(delivery);
      receipt.file = '';
      return this.#send(delivery, token, receipt, editing);
    }
  }
}
