// Each folder adds its types and fields to the builder as it loads.
import './datasets';
import './exam-evidence';
import './flags';
import './lessons';
import './people';
import './results';
import './runs';
import './students';
import './tests';
import './viewer';
import { builder } from './graphql/builder';

export const schema = builder.toSchema();
