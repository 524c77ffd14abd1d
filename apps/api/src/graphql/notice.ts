import type { Notice } from '@earnest/core/common';
import { builder } from './builder';

export const NoticeType = builder.objectRef<Notice>('Notice').implement({
  description: 'Something worth knowing about work that still went through.',
  fields: (t) => ({
    code: t.exposeString('code', {
      description: 'A stable name for programs, such as `constant-item`.',
    }),
    message: t.exposeString('message', { description: 'The notice in words.' }),
  }),
});
