// The least that any bot on this stack can do: the SDK's ack, one BullMQ job, and one reply from a second process.
import { Queue, Worker } from 'bullmq';
import { Client, Events, REST, Routes } from 'discord.js';

const { REDIS_URL: url, DISCORD_API_URL: api, DISCORD_TOKEN: token } = process.env;
const ready = () => console.log('{"msg":"ready"}');

if (process.argv[2] === 'bot') {
  const queue = new Queue('bare', { connection: { url } });
  const client = new Client({ intents: [], rest: { api, globalRequestsPerSecond: Infinity } });
  client.on(Events.InteractionCreate, async (interaction) => {
    await interaction.deferReply();
    await queue.add(
      'reply',
      { application: interaction.applicationId, token: interaction.token },
      { removeOnComplete: true },
    );
  });
  await client.once(Events.ClientReady, ready).login(token);
} else {
  const rest = new REST({ api, globalRequestsPerSecond: Infinity });
  const body = { content: 'Done', allowed_mentions: { parse: [] } };
  const reply = async ({ data }) =>
    void (await rest.patch(Routes.webhookMessage(data.application, data.token), { body, auth: false }));
  new Worker('bare', reply, { connection: { url }, concurrency: 64 }).on('ready', ready);
}
