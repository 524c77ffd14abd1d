/** What a file of one role holds, for someone about to send it. */
export interface FileGuide {
  role: string;
  title: string;
  description: string;
  /** A small CSV to start from. */
  template: string;
}

const GUIDES: Record<string, [title: string, description: string, template: string[]]> = {
  responses: [
    'Responses',
    'A row for each student and a column for each item, holding scores or chosen options.',
    [
      'student_id,name,school,class,Q1,Q2,Q3,Q4',
      'S001,First Student,North School,7A,A,C,B,D',
      'S002,Second Student,North School,7B,B,C,,A',
    ],
  ],
  items: [
    'Items',
    'Which items were exposed, with any keys and parameters.',
    ['item_id,key,compromised', 'Q1,A,no', 'Q2,C,no', 'Q3,B,yes', 'Q4,A,yes'],
  ],
  times: [
    'Response times',
    'Seconds spent on each item, laid out like the responses.',
    ['student_id,Q1,Q2,Q3,Q4', 'S001,42,65,31,88', 'S002,55,47,,72'],
  ],
  initial: [
    'First answers',
    'For erasures: the answers as they stood before any change.',
    ['student_id,Q1,Q2,Q3,Q4', 'S001,A,B,B,D', 'S002,B,C,,A'],
  ],
  earlier: [
    'Earlier sitting',
    'For gains: the same students’ responses last time.',
    ['student_id,P1,P2,P3,P4', 'S001,1,0,0,1', 'S002,0,0,1,0'],
  ],
  students: [
    'Student details',
    'Names, schools and classes, if the responses lack them.',
    [
      'student_id,name,school,class',
      'S001,First Student,North School,7A',
      'S002,Second Student,North School,7B',
    ],
  ],
  log: [
    'Tutor log',
    'A row for each action: a DataShop or ASSISTments export, or a plain table.',
    [
      'student_id,lesson,problem,step,skill,time,seconds,outcome,answer',
      'S001,Fractions,P1,numerator,add fractions,2026-10-05 09:00:12,12,INCORRECT,5',
      'S001,Fractions,P1,numerator,add fractions,2026-10-05 09:00:20,8,HINT,',
      'S001,Fractions,P1,numerator,add fractions,2026-10-05 09:00:41,21,CORRECT,7',
    ],
  ],
  observations: [
    'Observations',
    'For training a detector: how often each student was seen gaming.',
    ['student_id,lesson,gaming_frequency,category', 'S001,Fractions,0.05,GAMED-NOT-HURT'],
  ],
  features: [
    'Features',
    'A row for each action, with numeric features of your own.',
    ['student_id,lesson,seconds,errors,label', 'S001,Fractions,12,0,0', 'S001,Fractions,2,3,1'],
  ],
  roster: [
    'Roster',
    'A table with a row for each student and class, or a OneRoster 1.1 or 1.2 zip.',
    [
      'student_id,name,school,class,grade,start_date,end_date',
      'S001,First Student,North School,7A,7,2026-09-01,',
      'S002,Second Student,North School,7B,7,2026-09-01,',
    ],
  ],
};

export function fileGuideOf(role: string): FileGuide {
  const [title, description, rows] = GUIDES[role];
  return { role, title, description, template: `${rows.join('\r\n')}\r\n` };
}
