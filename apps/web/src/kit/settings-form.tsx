import { Checkbox, NativeSelect, SimpleGrid, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { graphql } from '@/generated';
import type { SettingFragment } from '@/generated/graphql';
import { humanise } from './format';

graphql(`
  fragment Setting on SettingField {
    name
    description
    type
    choices
    defaultValue
  }
`);

const LABELS: Record<string, string> = {
  fdr: 'False discovery rate',
  bfCutoff: 'Bayes factor cut-off',
  honestSd: 'Honest standard deviation',
};

export function settingLabel(name: string): string {
  return LABELS[name] ?? humanise(name);
}

interface SettingsProps {
  fields: readonly SettingFragment[];
  /** Tells this set of inputs from others in the same form. */
  group: string;
  /** Values to start from instead of the defaults. */
  initial?: Record<string, unknown>;
}

/** Inputs for the settings that the API describes. Read them back with `settingsIn`. */
export function SettingsInputs({ fields, group, initial = {} }: SettingsProps): ReactNode {
  return (
    <SimpleGrid cols={{ base: 1, sm: 2 }}>
      {fields.map(({ name, description, type, choices, defaultValue }) => {
        const value = initial[name] ?? defaultValue;
        const shared = { name: `${group}.${name}`, label: settingLabel(name), description };
        if (type === 'boolean')
          return <Checkbox key={name} {...shared} defaultChecked={value === true} />;
        const text = value == null ? '' : type === 'json' ? JSON.stringify(value) : String(value);
        const input = { ...shared, defaultValue: text, inputWrapperOrder: DESCRIPTION_LAST };
        if (choices)
          return (
            <NativeSelect
              key={name}
              {...input}
              data={defaultValue == null ? ['', ...choices] : choices}
            />
          );
        return (
          <TextInput key={name} {...input} inputMode={type === 'number' ? 'decimal' : undefined} />
        );
      })}
    </SimpleGrid>
  );
}

const DESCRIPTION_LAST: ('label' | 'input' | 'description')[] = ['label', 'input', 'description'];

/** What cannot be parsed is sent as typed, so that the API says what is wrong with it. */
export function settingsIn(
  form: FormData,
  { fields, group }: SettingsProps,
): Record<string, unknown> {
  const entries = fields.flatMap(({ name, type }): [string, unknown][] => {
    const text = String(form.get(`${group}.${name}`) ?? '').trim();
    if (type === 'boolean') return [[name, text !== '']];
    if (text === '') return [];
    return [
      [
        name,
        type === 'text'
          ? text
          : type === 'number' && Number.isFinite(Number(text))
            ? Number(text)
            : parseJson(text),
      ],
    ];
  });
  return Object.fromEntries(entries);
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}
