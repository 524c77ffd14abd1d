import { startEarnest } from '../support/earnest';
import { examFiles } from '../support/exams';
import { addPerson } from '../support/people';

let earnest, admin, north, south;
beforeAll(async () => {
  earnest = await startEarnest();
  await earnest.admin.analyse(examFiles({ students: 100, items: 30, compromised: 10 }));
  admin = await addPerson(earnest, { name: 'Ada', role: 'ADMIN' });
  north = await addPerson(earnest, { name: 'Nora', schools: ['North'] });
  south = await addPerson(earnest, { name: 'Sam', schools: ['South'] });
});
afterAll(() => earnest.stop());

test('a reviewer sees their own details, and only the names of colleagues', async () => {
  const { viewer, assignees } = await north.client.query(
    '{ viewer { user { email schools { name } } } assignees { name email role } }',
  );
  expect(viewer.user).toEqual({ email: north.email, schools: [{ name: 'North' }] });
  expect(assignees).toEqual([
    { name: admin.name, email: null, role: null },
    { name: north.name, email: north.email, role: 'REVIEWER' },
  ]);
  const { errors } = await south.client.request('{ users { totalCount } }');
  expect(errors[0].extensions.code).toBe('FORBIDDEN');
});
