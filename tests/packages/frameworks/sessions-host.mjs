// Calls a method of Sessions for each request, as sessions_host.py does.
import { Redis } from 'ioredis';
import { Valkey } from 'iovalkey';
import { createClient } from 'redis';
import { MemoryStore, RedisStore, ReplyfitError, Sessions } from 'replyfit';
import { serveIfMain } from './json-lines.mjs';

const ignore = () => {};
const CLIENTS = {
  'node-redis': (path) => createClient({ socket: { path } }).on('error', ignore).connect(),
  ioredis: (path) => new Redis(path).on('error', ignore),
  iovalkey: (path) => new Valkey(path).on('error', ignore),
};
const memory = new MemoryStore();
const connected = {};

async function storeOf({ client, socket, timeoutMs }) {
  if (client === 'memory') return memory;
  return new RedisStore(await (connected[client + socket] ??= CLIENTS[client](socket)), {
    timeoutMs,
  });
}

await serveIfMain(import.meta.url, async (request) => {
  const { ttl, method, args, fields } = request;
  const sessions = new Sessions(await storeOf(request), { ttlMs: ttl * 1000 });
  try {
    return await sessions[method](...args, ...(Object.keys(fields).length ? [fields] : []));
  } catch (error) {
    if (!(error instanceof ReplyfitError)) throw error;
    return { error: error.code, message: error.message };
  }
});
