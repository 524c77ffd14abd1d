import { InvalidArgumentError, Option, type Command } from 'commander';
import type { ZodObject } from 'zod';
import { settingFields, type SettingField } from '@earnest/core/analysis';

/** Offers every setting of the schemas as an option: `honestMean` becomes `--honest-mean`. */
export function addSettingOptions(command: Command, ...schemas: ZodObject[]): Command {
  const fields = new Map(schemas.flatMap(settingFields).map((field) => [field.name, field]));
  for (const field of fields.values()) command.addOption(optionFor(field));
  return command;
}

/** The options given that belong to one schema. Defaults are left for the schema to fill in. */
export function settingsFrom(options: object, schema: ZodObject): Record<string, unknown> {
  return Object.fromEntries(Object.entries(options).filter(([name]) => name in schema.shape));
}

function optionFor({ name, description, type, choices, defaultValue }: SettingField): Option {
  const flag = name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
  if (type === 'boolean')
    return new Option(defaultValue ? `--no-${flag}` : `--${flag}`, description);
  const help =
    defaultValue === undefined
      ? description
      : `${description} Default: ${JSON.stringify(defaultValue)}.`;
  const option = new Option(`--${flag} <${choices ? 'choice' : type}>`, help);
  if (choices) return option.choices(choices);
  return type === 'text' ? option : option.argParser(type === 'number' ? parseNumber : parseJson);
}

export function parseNumber(text: string): number {
  if (text.trim() === '' || !Number.isFinite(Number(text)))
    throw new InvalidArgumentError('Give a number.');
  return Number(text);
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new InvalidArgumentError('Give JSON, such as [10,20].');
  }
}
