import { fileOf } from '../src/sheet';
import { detectorJson, readDetector, readFeatureTable, readObservations } from '../src/tutor';

const read = (text) => readObservations(fileOf('seen.csv', text));

describe('observations', () => {
  it.each([
    'student_id,lesson,gaming_frequency,pretest,posttest\n01,A,0.25,0.4,1\n02,A,0,0.5,0.6',
    'Post-test;Student ID;Lesson;Gaming Frequency;Pre-test\n1;01;A;0,25;0,4\n0,6; 02 ;A;0;0,5',
    'student_id,lesson,gaming_frequency,pretest,posttest\n01,A,25%,40,100\n02,A,0,50,60\n02,A,0,50,60\n03,A,NA,1,1',
  ])('read the same from %j', async (text) =>
    expect((await read(text)).observations).toEqual([
      { studentId: '01', lesson: 'A', frequency: 0.25, pretest: 0.4, posttest: 1 },
      { studentId: '02', lesson: 'A', frequency: 0, pretest: 0.5, posttest: 0.6 },
    ]),
  );

  it.each([
    ['a,A,25,gamed hurt\nb,A,0.3,', /row 3.*percentages and fractions are mixed/],
    ['a,A,25%,\nb,A,1,', /percentages and fractions are mixed/],
    ['a,A,-1,', /"-1" is not a share/],
    ['a,A,0.1,lazy', /"lazy" is not a category/],
    ['a,A,0,GAMED-HURT', /never seen gaming/],
    ['a,A,0.1,\na,A,0.2,', /row 3.*also on row 2/],
  ])('are refused for %j', (rows, message) =>
    expect(read(`student_id,lesson,gaming_frequency,category\n${rows}`)).rejects.toThrow(message),
  );
});

describe('a feature table', () => {
  const readTable = (text) => readFeatureTable({ features: fileOf('clips.csv', text) });

  it('is grouped by student, and accounts for its columns and gaps', async () => {
    const { table, notices } = await readTable(
      'clip_id,student,coder,pause,hinted,label\n1,b,Al,3,TRUE,G\n2,a,Al,NA,FALSE,N\n3,b,Bo,5,FALSE,?',
    );
    expect(table).toMatchObject({ studentIds: ['a', 'b'], names: ['pause', 'hinted'] });
    expect([table.starts, ...table.columns, table.labels].map((values) => [...values])).toEqual([
      [0, 1, 3],
      [4, 3, 5],
      [0, 1, 0],
      [0, 1, NaN],
    ]);
    expect(notices.map(({ message }) => message)).toEqual([
      'Not treated as features: clip_id, coder.',
      "Missing values were given their column's median in: pause.",
    ]);
  });

  it('is refused for a stray word', () =>
    expect(readTable('student,pause\na,1\nb,2\nc,long')).rejects.toThrow(
      /row 4, column "pause": "long"/,
    ));
});

describe('a detector file', () => {
  const detector = {
    format: 'earnest-gaming-detector',
    version: 1,
    method: 'lrm',
    reads: 'tutor-log',
    intercept: 0,
    terms: [
      { weight: -0.2, features: ['seconds_sd', 'help'] },
      { weight: 0.1, features: ['errors_last5', 'errors_last5'] },
    ],
    flagRate: 0.1,
    trainedOn: { lessons: ['A'], studentLessons: 40, actions: 900 },
  };

  it('shows its formula and reads back', async () => {
    expect(detectorJson(detector)).toContain(
      'gaming if −0.2 seconds_sd × help + 0.1 errors_last5² > 0.5',
    );
    expect(await readDetector(fileOf('d.json', `\ufeff${detectorJson(detector)}`))).toEqual(
      detector,
    );
  });

  it.each([
    ['a,b', /d.json.*not JSON/],
    [JSON.stringify({ ...detector, version: 2 }), /d.json.*version/],
  ])('is refused if it is not one (%#)', (text, message) =>
    expect(readDetector(fileOf('d.json', text))).rejects.toThrow(message),
  );
});
