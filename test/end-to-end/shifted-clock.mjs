// Preloaded into a `regano` process, so that a test can move its clock. Each message is the new shift in milliseconds.
const RealDate = Date;
let shift = Number(process.env.CLOCK_SHIFT_MS);
const now = () => RealDate.now() + shift;

globalThis.Date = new Proxy(RealDate, {
  construct: (target, parts, newTarget) => Reflect.construct(target, parts.length > 0 ? parts : [now()], newTarget),
  get: (target, name) => (name === 'now' ? now : Reflect.get(target, name)),
});

process.on('message', (ms) => {
  shift = ms;
  process.send('shifted');
});
process.channel?.unref();
