import type { SettingField } from '@earnest/core/analysis';
import { builder } from './builder';

export const SettingFieldType = builder.objectRef<SettingField>('SettingField').implement({
  description: 'One key that a `settings` object accepts.',
  fields: (t) => ({
    name: t.exposeString('name', { description: 'The key.' }),
    description: t.exposeString('description', { description: 'What it does.' }),
    type: t.exposeString('type', { description: '`number`, `boolean`, `text` or `json`.' }),
    choices: t.exposeStringList('choices', {
      nullable: true,
      description: 'The only values allowed, if there are few.',
    }),
    defaultValue: t.expose('defaultValue', {
      type: 'JSON',
      nullable: true,
      description: 'What is used if it is left out.',
    }),
  }),
});
