import type { Database } from '@earnest/db';
import { NotSignedInError, type Caller } from '@earnest/domain/access';

/** What resolvers know about one request. */
export class Context {
  /** Students whose name or outside id is in the response, for the audit log. */
  readonly studentsIdentified = new Set<number>();

  constructor(
    readonly db: Database,
    public signedIn: Caller | null,
  ) {}

  get caller(): Caller {
    if (!this.signedIn) throw new NotSignedInError();
    return this.signedIn;
  }

  /** Leaves the sample district for the rest of this request. */
  turnToRealRecords(): Caller {
    return (this.signedIn = { ...this.caller, sample: false });
  }
}
