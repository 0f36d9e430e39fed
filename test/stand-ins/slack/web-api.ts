// The Web API methods that need a bot token.
import type { Channel, Community } from '../person.js';
import type { SlackStandIn } from './slack.js';

type Result = Record<string, unknown>;
type Method = { scope?: string; run(slack: SlackStandIn, community: Community, args): Result };

const failure = (error: string): Result => ({ ok: false, error });

function inChannel(run: (slack: SlackStandIn, channel: Channel, args) => Result, member = true): Method['run'] {
  return (slack, community, args) => {
    const channel = slack.channels.get(args.channel);
    if (!channel || channel.deleted || channel.community !== community) return failure('channel_not_found');
    return member && !channel.open ? failure('not_in_channel') : run(slack, channel, args);
  };
}

export const METHODS: Record<string, Method> = {
  'auth.test': {
    run: (_slack, { id }) => ({ ok: true, team: 'Office', team_id: id, user_id: 'U0BOT', bot_id: 'B0BOT' }),
  },
  'views.open': { run: (slack, _community, args) => slack.interactions.openView(args.trigger_id, args.view) },
  'chat.postMessage': {
    scope: 'chat:write',
    run: inChannel((slack, channel, args) => {
      if (args.unfurl_links !== 'false' || args.unfurl_media !== 'false') slack.violate('unfurl', args.text);
      const refusal = slack.refusalOf(args, channel.community);
      if (refusal) return refusal;
      const message = slack.onScreen(args, false);
      slack.addPost(channel, message);
      return { ok: true, channel: channel.id, ts: message.id };
    }),
  },
  'chat.update': {
    scope: 'chat:write',
    run: inChannel((slack, channel, args) => {
      const post = channel.posts.find(({ id }) => id === args.ts);
      if (!post) return failure('message_not_found');
      const refusal = slack.refusalOf(args, channel.community);
      if (refusal) return refusal;
      slack.editPost(channel, post, slack.onScreen({ metadata: post.body.metadata, ...args }, false, post.id));
      return { ok: true, channel: channel.id, ts: post.id };
    }),
  },
  'chat.postEphemeral': {
    scope: 'chat:write',
    run: inChannel((slack, channel, args) => {
      const refusal = slack.refusalOf(args, channel.community);
      if (refusal) return refusal;
      slack.interactions.showEphemeral(channel.id, args.user, slack.onScreen(args, true));
      return { ok: true };
    }),
  },
  'conversations.history': {
    scope: 'channels:history',
    run: inChannel((_slack, { posts }, { oldest = 0, limit = 100, include_all_metadata }) => ({
      ok: true,
      messages: posts
        .filter(({ id }) => Number(id) > Number(oldest))
        .reverse()
        .slice(0, Number(limit))
        .map(({ id, body: { text, blocks, metadata } }) => ({
          ts: id,
          bot_id: 'B0BOT',
          text,
          blocks,
          metadata: metadata && (include_all_metadata === 'true' ? metadata : { event_type: metadata.event_type }),
        })),
    })),
  },
  'conversations.info': {
    scope: 'channels:read',
    run: inChannel(
      (_slack, { id, open, creator = 'U0FOUNDER' }) => ({ ok: true, channel: { id, creator, is_member: open } }),
      false,
    ),
  },
  'users.info': {
    scope: 'users:read',
    run(slack, community, args) {
      const member = slack.members.get(`${community.id} ${args.user}`);
      if (!member) return failure('user_not_found');
      const { id, name, admin, guest } = member;
      const profile = { display_name: name, real_name: name };
      return { ok: true, user: { id, name, team_id: community.id, is_admin: admin, is_restricted: guest, profile } };
    },
  },
  'files.getUploadURLExternal': {
    scope: 'files:write',
    run(slack, community, { filename, length }) {
      if (slack.uploadsForbidden) return failure('file_uploads_disabled');
      if (!filename || !(Number(length) > 0)) return failure('invalid_arguments');
      const id = `F${slack.timestamp().replace('.', '')}`;
      slack.remember(slack.files, id, { community, bytes: 0, readyAt: Infinity });
      return { ok: true, file_id: id, upload_url: `${slack.url}/upload/${id}` };
    },
  },
  'files.completeUploadExternal': {
    scope: 'files:write',
    run(slack, community, { files: [{ id }], channel_id }) {
      const file = slack.files.get(id);
      if (file?.community !== community || !file.bytes || file.readyAt < Infinity) return failure('file_not_found');
      if (channel_id) slack.violate('shared-file', 'the picture would appear as a message of its own');
      file.readyAt = slack.now() + slack.uploadDelayMs;
      return { ok: true, files: [{ id }] };
    },
  },
};
