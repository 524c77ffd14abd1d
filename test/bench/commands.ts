import { join } from 'node:path';
import { EARNEST } from '../support/process.js';
import { FOLDER, simulated } from './inputs';
import { medianRun, report, timeNode, wanted } from './measure';
import { runPeer } from './peers';

const DIFFERENCE = 'difference @responses.csv --items @items.csv';
const OBSERVED = '@log.csv --observations @observations.csv';

/** The work, the data to simulate, the command (in which @ stands for the data's folder), and any peer. */
const COMMANDS = [
  ['`difference`, 50 × 10', 'exam --students 50 --items 10 --compromised 4', DIFFERENCE],
  [
    '`calibrate`, 50 × 10',
    'exam --students 50 --items 10 --compromised 4',
    'calibrate @responses.csv',
  ],
  ['`gaming train`, 60 students', 'tutor --students 60 --lessons 1', `gaming train ${OBSERVED}`],
  [
    '`gaming transfer`, 60 students',
    'tutor --students 60 --lessons 2',
    `gaming transfer ${OBSERVED}`,
  ],
  ['`gaming detect`, 3 students', 'tutor --students 3 --lessons 1', 'gaming detect @log.csv'],
  [
    '`calibrate` with standard errors, 1,636 × 170',
    'exam --students 1636 --items 170',
    'calibrate @responses.csv',
  ],
  [
    '`calibrate` with standard errors, 100,000 × 75',
    'exam --students 100000',
    'calibrate @responses.csv',
  ],
  ['`difference`, 20,000 × 75', 'exam --students 20000', DIFFERENCE, 'mirt-file-to-file'],
  ['`difference`, 100,000 × 75', 'exam --students 100000', DIFFERENCE],
  ['`difference`, 1,000,000 × 75', 'exam --students 1000000', DIFFERENCE],
  [
    '`difference --times`, 100,000 × 75',
    'exam --students 100000 --times',
    `${DIFFERENCE} --times @times.csv`,
  ],
  [
    '`difference --initial`, 100,000 × 75',
    'exam --students 100000 --use erasure',
    `${DIFFERENCE} --initial @initial.csv`,
  ],
  [
    '`difference --earlier`, 100,000 × 75',
    'exam --students 100000 --use gain',
    `${DIFFERENCE} --earlier @earlier.csv`,
  ],
  [
    '`difference --model 3pl`, 100,000 × 75',
    'exam --students 100000 --model 3pl',
    `${DIFFERENCE} --model 3pl`,
  ],
  ['`difference`, 100,000 × 75, 40% missing', 'exam --students 100000 --missing 0.4', DIFFERENCE],
  ['`gaming detect`, about 1 million actions', 'tutor --students 1000', 'gaming detect @log.csv'],
  ['`gaming detect`, about 10 million actions', 'tutor --students 10000', 'gaming detect @log.csv'],
  ['`gaming train`, about 116,000 actions', 'tutor', `gaming train ${OBSERVED}`],
  ['`gaming train --method lrm`, the same', 'tutor', `gaming train ${OBSERVED} --method lrm`],
  ['`gaming transfer --method lrm`, the same', 'tutor', `gaming transfer ${OBSERVED} --method lrm`],
];

export function benchCommands() {
  for (const [work, data, command, peer] of COMMANDS.filter(([name]) => wanted(name))) {
    const fileOf = (name) => join(simulated(data), name);
    const args = command.split(' ').map((word) => (word[0] === '@' ? fileOf(word.slice(1)) : word));
    const { seconds, megabytes } = medianRun(
      () => timeNode([EARNEST, ...args, '--out', join(FOLDER, 'out')]),
      3,
    );
    const comparison =
      peer && runPeer(peer, { seconds }, '2pl', ...['responses.csv', 'items.csv'].map(fileOf));
    report(work, seconds, megabytes, comparison);
  }
}
