export type PlatformName = 'discord' | 'slack' | 'terminal';

/** A Discord server, or a Slack workspace. Outside a server, a Discord channel is a community of its own. */
export interface Community {
  platform: PlatformName;
  community: string;
}

export interface Place extends Community {
  channel: string;
}

export const communityOf = ({ platform, community }: Community): Community => ({ platform, community });
export const placeOf = ({ platform, community, channel }: Place): Place => ({ platform, community, channel });
