import { unzipSync } from 'fflate';
import { ROLES } from './rules';

export function testDownloads(trial) {
  const allowedTo = {
    results: 'admin program researcher',
    bundle: 'admin researcher',
    flags: 'admin reviewer program',
    metrics: 'admin',
  };
  const PSEUDONYM = /[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-/;

  test.each(ROLES)('hold nothing that is hidden from %s', async (role) => {
    const paths = ['/exports/flags.csv', '/exports/flags.xlsx', '/metrics'];
    for (const { result } of trial.district.ownFlags) {
      const { result: found } = await trial
        .client('admin')
        .query(
          `{ result(id: "${result.id}") { run { exportPath lines: exportPath(format: JSON_LINES) bundlePath } } }`,
        );
      paths.push(...Object.values(found.run));
    }
    for (const path of paths) {
      const response = await trial.client(role).fetch(path);
      const [kind, roles] = Object.entries(allowedTo).find(([name]) => path.includes(name));
      expect([path, response.status]).toEqual([
        path,
        roles.includes(role) ? 200 : role === 'anonymous' ? 401 : 403,
      ]);
      const bytes = new Uint8Array(await response.arrayBuffer());
      const parts =
        response.ok && /\.(zip|xlsx)/.test(path) ? Object.values(unzipSync(bytes)) : [bytes];
      const text = Buffer.concat(parts).toString();
      expect([path, trial.leaksIn(text, kind === 'bundle' ? 'researcher' : role)]).toEqual([
        path,
        [],
      ]);
      if (response.ok && kind !== 'metrics')
        expect([path, PSEUDONYM.test(text)]).toEqual([path, !/SIM\d{4}/.test(text)]);
    }
    const upload = await trial.client(role).fetch('/uploads/a.csv', { method: 'PUT', body: 'a' });
    expect(upload.ok).toBe(['admin', 'program'].includes(role));
  });
}
