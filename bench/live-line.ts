import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

function forward(from: Socket, to: Socket, delayMs: number): void {
  from.setNoDelay();
  from.on('data', (chunk) => setTimeout(() => to.write(chunk), delayMs));
  from.on('close', () => setTimeout(() => to.end(), delayMs));
  from.on('error', () => to.destroy());
}

/** A proxy to a port on loopback, which adds half of a round trip in each direction. */
export async function startSlowLine(port: number, roundTripMs: number) {
  const server = createServer((near) => {
    const far = connect(port, '127.0.0.1');
    forward(near, far, roundTripMs / 2);
    forward(far, near, roundTripMs / 2);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, close: () => server.close() };
}
