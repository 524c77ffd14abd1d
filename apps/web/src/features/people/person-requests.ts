import { graphql } from '@/generated';

graphql(`
  fragment PersonOutcome on UserPayload {
    user {
      name
    }
    link {
      path
      expiresAt
    }
    userErrors {
      message
    }
  }
`);

export const INVITE_PERSON = graphql(`
  mutation InvitePerson($input: UserInviteInput!) {
    userInvite(input: $input) {
      ...PersonOutcome
    }
  }
`);

export const UPDATE_PERSON = graphql(`
  mutation UpdatePerson($id: ID!, $input: UserUpdateInput!) {
    userUpdate(id: $id, input: $input) {
      ...PersonOutcome
    }
  }
`);

export const CREATE_LINK = graphql(`
  mutation CreateLink($id: ID!, $revoke: Boolean) {
    userLinkCreate(id: $id, revoke: $revoke) {
      ...PersonOutcome
    }
  }
`);
