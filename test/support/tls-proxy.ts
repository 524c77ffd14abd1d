import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { request } from 'node:http';
import { createServer } from 'node:https';

/** Ends TLS on loopback as nginx would: it rewrites Host, and adds the client to X-Forwarded-For. */
export async function startTlsProxy() {
  const pem = execFileSync(
    'openssl',
    'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout - -days 1 -subj /CN=proxy -addext subjectAltName=IP:127.0.0.1'.split(
      ' ',
    ),
    { stdio: ['ignore', 'pipe', 'ignore'] },
  );
  const server = createServer({ key: pem, cert: pem }, (incoming, outgoing) => {
    const { method, headers, socket } = incoming;
    const seen = [headers['x-forwarded-for'] ?? [], socket.remoteAddress].flat().join(', ');
    const forwarded = { ...headers, host: new URL(proxy.target).host, 'x-forwarded-for': seen };
    incoming.pipe(
      request(proxy.target + incoming.url, { method, headers: forwarded }, (answer) =>
        answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers)),
      ).on('error', () => outgoing.destroy()),
    );
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const proxy = {
    url: `https://127.0.0.1:${server.address().port}`,
    certificate: pem,
    target: '',
    stop: () => server.close().closeAllConnections(),
  };
  return proxy;
}
