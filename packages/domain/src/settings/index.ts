import type { Database, Prisma } from '@earnest/db';
import { newSecret } from '../access';

export async function readSetting<Value>(
  { prisma }: Database,
  key: string,
): Promise<Value | undefined> {
  return (await prisma.setting.findUnique({ where: { key } }))?.value as Value | undefined;
}

export async function writeSetting(
  { prisma }: Database,
  key: string,
  value: Prisma.InputJsonValue,
): Promise<void> {
  await prisma.setting.upsert({ where: { key }, create: { key, value }, update: { value } });
}

/** Signs session cookies. It is made on the first start and kept in the database, so every server has the same one. */
export async function sessionSecret({ prisma }: Database): Promise<string> {
  const key = 'sessionSecret';
  await prisma.setting.createMany({ data: { key, value: newSecret() }, skipDuplicates: true });
  return (await prisma.setting.findUniqueOrThrow({ where: { key } })).value as string;
}
