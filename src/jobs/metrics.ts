import { Counter, Histogram, Registry } from 'prom-client';

export interface Metrics {
  registry: Registry;
  refusals: Counter<'reason'>;
  replies: Counter<'platform' | 'command' | 'outcome'>;
  replySeconds: Histogram<'lane'>;
  deliveries: Counter<'platform' | 'outcome'>;
}

export function createMetrics(): Metrics {
  const registry = new Registry();
  const counter = <Label extends string>(name: string, help: string, ...labelNames: Label[]): Counter<Label> =>
    new Counter({ name: `regano_${name}_total`, help, labelNames, registers: [registry] });
  return {
    registry,
    refusals: counter('refusals', 'Commands refused before they were queued', 'reason'),
    replies: counter('replies', 'Tries at sending a reply', 'platform', 'command', 'outcome'),
    deliveries: counter('deliveries', 'Tries at posting or editing in a channel', 'platform', 'outcome'),
    replySeconds: new Histogram({
      name: 'regano_reply_seconds',
      help: 'From command to reply',
      labelNames: ['lane'],
      buckets: [0.01, 0.05, 0.1, 0.25, 1, 3, 10, 60],
      registers: [registry],
    }),
  };
}
