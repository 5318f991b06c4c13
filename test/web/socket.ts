import { once } from 'node:events';
import { onTestFinished } from 'vitest';
import { WebSocket } from 'ws';

/** A socket to the server on this port. It rejects, with the status, if the upgrade is refused. */
export async function openSocket(port, { origin = `http://127.0.0.1:${port}`, ...options } = {}) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}/socket`, { origin, ...options });
  const unread = [];
  let wake = () => {};
  socket.on('message', (data) => {
    unread.push(JSON.parse(String(data)));
    wake();
  });
  socket.on('error', () => {});
  const closed = new Promise((resolve) => socket.on('close', resolve));
  onTestFinished(() => socket.terminate());
  await once(socket, 'open');
  return {
    socket,
    unread,
    /** Resolves to the close code. */
    closed,
    send: (message) => socket.send(JSON.stringify(message)),
    /** The next message of this type. Those before it are passed over. */
    async next(type) {
      for (;;) {
        const at = unread.findIndex((message) => message.type === type);
        if (at >= 0) return unread.splice(0, at + 1).at(-1);
        const code = await Promise.race([
          closed,
          new Promise((resolve) => {
            wake = resolve;
          }),
        ]);
        if (code && !unread.some((message) => message.type === type)) throw new Error(`Closed with ${code}`);
      }
    },
  };
}

export const postSession = (port, body, headers = {}) =>
  fetch(`http://127.0.0.1:${port}/session`, {
    method: 'POST',
    headers: { origin: `http://127.0.0.1:${port}`, ...headers },
    body: typeof body === 'string' ? body : JSON.stringify(body),
  });
