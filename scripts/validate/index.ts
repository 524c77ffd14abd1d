import { finish } from './checks';
import { validateExams } from './exams';
import { validateGaming } from './gaming';

const [folder] = process.argv.slice(2);
if (!folder) {
  console.error('Usage: npm run validate -- FOLDER, where FOLDER holds the reference data.');
  process.exit(2);
}

await validateExams(folder);
await validateGaming(folder);
finish();
