import { Box, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { graphql } from '@/generated';
import type { FlagEventFragment } from '@/generated/graphql';
import { formatMoment, humanise } from '@/kit/format';

graphql(`
  fragment FlagEvent on FlagEvent {
    type
    at
    actorName
    toStatus
    text
  }
`);

function headline({ type, toStatus, text }: FlagEventFragment): string {
  switch (type) {
    case 'RAISED':
      return 'Flag raised';
    case 'EVIDENCE_ADDED':
      return 'Flagged again by a later analysis';
    case 'NO_LONGER_SUPPORTED':
      return 'No longer flagged by a later analysis';
    case 'ASSIGNED':
      return text ? `Assigned to ${text}` : 'Assignee removed';
    case 'NOTE_ADDED':
      return 'Note';
    case 'STATUS_CHANGED':
      return toStatus === 'OPEN' ? 'Reopened' : humanise(toStatus ?? '');
  }
}

/** `about` tells events apart where they belong to several flags. */
export function EventList({
  events,
}: {
  events: readonly (FlagEventFragment & { about?: string })[];
}): ReactNode {
  return (
    <ol className="timeline">
      {events.map((event, at) => (
        <Box component="li" key={at} style={{ overflowWrap: 'anywhere' }}>
          <Text size="sm" fw={580}>
            {headline(event)}
          </Text>
          <Text size="xs" c="dimmed">
            {[event.about, event.actorName, formatMoment(event.at)].filter(Boolean).join(' · ')}
          </Text>
          {event.type !== 'ASSIGNED' && event.text && (
            <Text size="sm" mt={2} style={{ whiteSpace: 'pre-wrap' }}>
              {event.text}
            </Text>
          )}
        </Box>
      ))}
    </ol>
  );
}
