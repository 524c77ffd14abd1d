// Each folder adds its types and fields to the builder as it loads.
import './audit';
import './datasets';
import './exam-evidence';
import './flags';
import './gaming';
import './imports';
import './lessons';
import './overview';
import './people';
import './programs';
import './research';
import './results';
import './review';
import './runs';
import './students';
import './tests';
import './viewer';
import { builder } from './graphql/builder';

export const schema = builder.toSchema();
