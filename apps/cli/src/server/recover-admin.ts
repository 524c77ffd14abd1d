import { recoverAdmin } from '@earnest/domain/people';
import { say } from '../terminal/report';
import { connect, requireDatabase } from './connect';
import { createLog } from './log';

export interface RecoveryOptions {
  data: string;
  publicUrl: string;
}

export async function recover(email: string, { data, publicUrl }: RecoveryOptions): Promise<void> {
  await requireDatabase(data);
  const db = await connect(data, createLog());
  try {
    const { link, isNew } = await recoverAdmin(db, email);
    say(`${email} is ${isNew ? 'a new admin' : 'an admin, and enabled'}.`);
    say(`${db.embedded ? 'Start Earnest, then open' : 'Open'} this one-time link within a day:`);
    console.log(publicUrl + link.path);
  } finally {
    await db.close();
  }
}
