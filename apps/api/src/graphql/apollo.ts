import { ApolloServer, type ApolloServerPlugin } from '@apollo/server';
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import type { Logger } from 'pino';
import { recordAudit } from '@earnest/domain/audit';
import { schema } from '../schema';
import type { Context } from './context';
import { errorFormatter } from './format-error';
import { MOST_TOKENS, queryLimits } from './query-limits';

/** The response waits for the audit row, so no name leaves unrecorded. */
const auditReads: ApolloServerPlugin<Context> = {
  requestDidStart: async () => ({
    async willSendResponse({ contextValue: context }) {
      if (context.studentsIdentified.size === 0) return;
      await recordAudit(context.caller, {
        action: 'students.read',
        studentIds: [...context.studentsIdentified],
      });
    },
  }),
};

export async function startApollo(log: Logger): Promise<ApolloServer<Context>> {
  const server = new ApolloServer<Context>({
    schema,
    logger: log,
    introspection: true,
    csrfPrevention: true,
    persistedQueries: false,
    parseOptions: { maxTokens: MOST_TOKENS },
    includeStacktraceInErrorResponses: false,
    stopOnTerminationSignals: false,
    formatError: errorFormatter(log),
    plugins: [
      queryLimits,
      auditReads,
      ApolloServerPluginCacheControlDisabled(),
      ApolloServerPluginLandingPageDisabled(),
      ApolloServerPluginUsageReportingDisabled(),
      ApolloServerPluginSchemaReportingDisabled(),
    ],
  });
  await server.start();
  return server;
}
