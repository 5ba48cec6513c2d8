import { Server } from 'node:net';
import { afterEach, expect, test, vi } from 'vitest';
import { serve } from '../../src/cli/serve.ts';

afterEach(() => vi.restoreAllMocks());

/** Every port below 4175 is forbidden, as Windows forbids whole ranges. */
function forbidPorts() {
  vi.spyOn(Server.prototype, 'listen').mockImplementation(function (port, address, onListening) {
    this.address = () => ({ address, port });
    if (port < 4175) this.emit('error', Object.assign(new Error('No'), { code: 'EACCES' }));
    else onListening();
  });
}

test('a forbidden port is passed over, unless it was asked for', async () => {
  forbidPorts();
  expect(await serve()).toBe('http://127.0.0.1:4175/');
  await expect(serve(80)).rejects.toThrow('Port 80 cannot be used (EACCES)');
});
