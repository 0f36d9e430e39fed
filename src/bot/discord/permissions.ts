/** Discord sends the player's and the bot's permissions with each interaction. They travel to the worker as hints. */
import type { APIInteraction } from 'discord-api-types/v10';
import { ApplicationIntegrationType, ChannelType, PermissionFlagsBits as Permission } from 'discord-api-types/v10';
import type { Caller } from '../../commands/request.js';

const THREADS = [ChannelType.PublicThread, ChannelType.PrivateThread, ChannelType.AnnouncementThread];
const ALWAYS_NEEDED = {
  'View Channel': Permission.ViewChannel,
  'Embed Links': Permission.EmbedLinks,
  'Attach Files': Permission.AttachFiles,
};
const NEEDED = {
  channel: { ...ALWAYS_NEEDED, 'Send Messages': Permission.SendMessages },
  thread: { ...ALWAYS_NEEDED, 'Send Messages in Threads': Permission.SendMessagesInThreads },
};

export const INVITE_PERMISSIONS = Object.values({ ...NEEDED.channel, ...NEEDED.thread }).reduce(
  (all, one) => all | one,
);

/** `bot` is absent where there is no bot: in a direct message, or in a server reached through a user install. */
export function hintsOf(interaction: APIInteraction): Record<string, string> {
  const { member, channel, app_permissions, authorizing_integration_owners: owners } = interaction;
  if (!member) return {};
  return {
    player: member.permissions,
    ...(owners[ApplicationIntegrationType.GuildInstall] && { bot: app_permissions }),
    ...(channel && THREADS.includes(channel.type) && { thread: 'yes' }),
  };
}

const grants = (held: string, anyOf: bigint): boolean => (BigInt(held) & (anyOf | Permission.Administrator)) !== 0n;

export function mayManage({ hints }: Caller, scope: 'channel' | 'community'): boolean {
  const enough = scope === 'channel' ? Permission.ManageChannels | Permission.ManageGuild : Permission.ManageGuild;
  return grants(hints?.player ?? '0', enough);
}

export function postingProblem({ hints = {} }: Caller): string | undefined {
  if (!hints.player) return 'Regano cannot post in a direct message. Use a channel of a server that it has joined.';
  if (!hints.bot) return 'Regano has not joined this server, so it cannot post here. Ask an admin to add it.';
  const missing = Object.entries(hints.thread ? NEEDED.thread : NEEDED.channel)
    .filter(([, permission]) => !grants(hints.bot, permission))
    .map(([name]) => name);
  if (missing.length === 0) return undefined;
  return `Regano cannot post here. Under Edit Channel, Permissions, give it: ${missing.join(', ')}.`;
}
