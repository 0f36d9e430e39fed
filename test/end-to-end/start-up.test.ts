import { expect, onTestFinished, test } from 'vitest';
import { DiscordStandIn } from '../stand-ins/discord/discord.js';
import { freePort } from '../stand-ins/free-port.js';
import { SlackStandIn } from '../stand-ins/slack/slack.js';
import { Service } from './service.js';

test('a bad token or an unreachable platform ends the start with one line that names the setting', async () => {
  const service = new Service([new DiscordStandIn(), new SlackStandIn()]);
  onTestFinished(() => service.close());
  await service.start();
  const faults = {
    DISCORD_TOKEN: 'wrong-secret-token',
    SLACK_BOT_TOKEN: 'xoxb-wrong-secret-token',
    SLACK_API_URL: `http://127.0.0.1:${await freePort()}/api/`,
  };
  for (const [setting, value] of Object.entries(faults)) {
    const { code, output } = await service.run(['serve'], { [setting]: value, REGANO_LOG_LEVEL: 'warn' });
    expect(code).not.toBe(0);
    expect(output.trim().split('\n')).toEqual([expect.stringContaining(setting)]);
    expect(output).not.toContain(value);
  }
});
