import type { RunSection } from '../../runs/run-tables';
import { Checks } from './checks';
import { FlagRates } from './flag-rates';
import { Groups } from './groups';
import { KnownCases } from './known-cases';
import { Study } from './study';

/** The tabs of an exam's run. Each appears when the run has one of its tables. */
export const EXAM_SECTIONS: RunSection[] = [
  { key: 'study', label: 'Findings', needs: ['study_conditions'], Content: Study },
  { key: 'groups', label: 'Groups', needs: ['groups'], Content: Groups },
  { key: 'rates', label: 'Flag rates', needs: ['flag_rates'], Content: FlagRates },
  {
    key: 'checks',
    label: 'Checks',
    needs: ['null_fit', 'change_fit', 'item_signal'],
    Content: Checks,
  },
  { key: 'known', label: 'Known cases', needs: ['known_cases'], Content: KnownCases },
];
