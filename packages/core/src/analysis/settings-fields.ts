import { toJSONSchema, type ZodObject } from 'zod';

/** One setting, described for a command-line option or a form. */
export interface SettingField {
  name: string;
  description: string;
  type: 'number' | 'boolean' | 'text' | 'json';
  choices?: string[];
  defaultValue?: unknown;
}

const FIELD_TYPES: Record<string, SettingField['type']> = {
  number: 'number',
  integer: 'number',
  boolean: 'boolean',
  string: 'text',
};

export function settingFields(schema: ZodObject): SettingField[] {
  const { properties = {} } = toJSONSchema(schema, { io: 'input', unrepresentable: 'any' });
  return Object.entries(properties).flatMap(([name, property]) =>
    typeof property === 'boolean'
      ? []
      : {
          name,
          description: property.description ?? '',
          type: FIELD_TYPES[String(property.type)] ?? 'json',
          choices: property.enum?.map(String),
          defaultValue: property.default,
        },
  );
}
