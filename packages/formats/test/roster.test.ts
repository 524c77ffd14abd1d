import { readRoster } from '../src/roster';
import { fileOf } from '../src/sheet';
import { lines, refusal, workbookOf, zipOf } from './support/files';

const read = (content, settings?) => readRoster(fileOf('roster', content), settings);

describe('a plain roster', () => {
  const rows = [
    [
      'Student ID',
      'First Name',
      'Last Name',
      'School',
      'Class',
      'Grade',
      'Start date',
      'End date',
      'Password',
    ],
    ['007', 'Ann', 'Lee', 'South', '7A', '7', '13/01/2025', '', 'hunter2'],
    ['007', 'Ann', 'Lee', 'North', '7A', '7', '02/09/2024', '20/12/2024', 'hunter2'],
  ];

  test.each([
    ['as CSV', async () => lines(...rows.map((row) => row.join()))],
    ['as a workbook', () => workbookOf(rows)],
  ])('%s', async (_, content) => {
    const result = await read(await content());
    expect(result.roster).toMatchObject({
      students: [
        { id: '007', name: 'Ann Lee', active: true, schoolId: 'South', attributes: { grade: '7' } },
      ],
      classes: [
        { id: '7A', schoolId: 'South' },
        { id: '7A', schoolId: 'North' },
      ],
      enrolments: [
        { schoolId: 'South', startsOn: '2025-01-13', endsOn: undefined },
        { schoolId: 'North', startsOn: '2024-09-02', endsOn: '2024-12-20' },
      ],
    });
    expect(JSON.stringify(result)).not.toContain('hunter2');
  });

  test('a school is one school in any letter case', async () => {
    const { roster } = await read(lines('id,school', 'a,North', 'b,NORTH'));
    expect(roster.schools).toEqual([{ id: 'North', name: 'North' }]);
  });

  test.each([
    '2025-09-13',
    '9/13/25',
    '13.09.2025',
    '13-Sep-2025',
    '"September 13, 2025"',

    '2025-09-13T00:00:00Z',
  ])('the date %s', async (date) => {
    const { roster } = await read(lines('id,school,start_date', `a,North,${date}`));
    expect(roster.enrolments[0].startsOn).toBe('2025-09-13');
  });

  test.each([
    ['id,school,start_date\na,N,03/04/2025', /row 2: .*day or the month first/],
    ['id,school,start_date\na,N,13/04/2025\nb,N,04/13/2025', /row 3: .*month-first, but/],
    ['id,school,start_date\na,N,2025-02-30', /not a date/],
    ['id,school,start_date,end_date\na,N,2025-02-03,2025-01-01', /ends before it starts/],
    ['id,name\na,Ann\na,Bo', /row 3: .*another name/],
    ['student_id,Q1,Q2,Q3\na,1,0,1', /seems to be a file of responses/],
    ['sourcedId,role,identifier\nu1,student,007', /whole zip/],
  ])('refuses %j', async (content, message) => {
    expect(await refusal(read(content))).toMatch(message);
  });
});

// Column names are those of 1EdTech's OneRoster CSV bindings, in another order.
describe('OneRoster', () => {
  const shared = {
    'orgs.csv': lines('type,name,sourcedId', 'district,County,d1', 'school,North High,s1'),
    'classes.csv': lines('title,sourcedId,schoolSourcedId', 'Algebra,c1,s1'),
    'enrollments.csv': lines(
      'sourcedId,role,userSourcedId,classSourcedId,schoolSourcedId,beginDate,endDate',
      'e1,student,u1,c1,s1,2024-09-02,2025-06-30',
      'e2,teacher,u2,c1,s1,,',
      'e3,student,u9,c1,s1,,',
    ),
  };
  const v11 = {
    ...shared,
    'users.csv': lines(
      'password,sourcedId,status,role,orgSourcedIds,givenName,familyName,identifier,grades',
      'hunter2,u1,,student,"d1,s1",Ann,Lee,007,09',
      'hunter2,u2,,teacher,s1,Tom,Ray,T1,',
    ),
  };
  const v12 = {
    ...shared,
    'users.csv': lines(
      'sourcedId,givenName,familyName,identifier,grades,password',
      'u1,Ann,Lee,007,09,hunter2',
      'u2,Tom,Ray,T1,,hunter2',
    ),
    'roles.csv': lines(
      'sourcedId,orgSourcedId,role,roleType,userSourcedId',
      'r1,s1,student,primary,u1',
      'r2,s1,teacher,primary,u2',
    ),
  };

  test.each([
    ['OneRoster 1.1', v11],
    [
      'OneRoster 1.2',
      Object.fromEntries(Object.entries(v12).map(([name, text]) => [`export/${name}`, text])),
    ],
  ])('%s', async (format, files) => {
    const result = await read(zipOf(files));
    expect(result.roster).toMatchObject({
      format,
      changesOnly: false,
      schools: [{ id: 's1', name: 'North High' }],
      classes: [{ id: 'c1', name: 'Algebra', schoolId: 's1' }],
      students: [
        { id: '007', name: 'Ann Lee', active: true, schoolId: 's1', attributes: { grade: '09' } },
      ],
      enrolments: [
        { studentId: '007', schoolId: 's1', classId: '' },
        { studentId: '007', classId: 'c1', startsOn: '2024-09-02', endsOn: '2025-06-30' },
      ],
    });
    expect(result.notices.map(({ code }) => code)).toEqual([
      'id-column',
      'other-users',
      'orphan-enrolments',
    ]);
    expect(JSON.stringify(result)).not.toContain('hunter2');
  });

  test('a delta, by sourcedId', async () => {
    const manifest = lines('propertyName,value', 'file.users,delta');
    const users = v11['users.csv'].replace('u1,,', 'u1,tobedeleted,');
    const { roster } = await read(zipOf({ ...v11, 'users.csv': users, 'manifest.csv': manifest }), {
      studentIdFrom: 'sourcedId',
    });
    expect(roster).toMatchObject({ changesOnly: true, students: [{ id: 'u1', active: false }] });
  });

  test('1.2 without its roles is refused', async () => {
    expect(await refusal(read(zipOf({ ...shared, 'users.csv': v12['users.csv'] })))).toMatch(
      /no roles.csv/,
    );
  });
});
