// Who may have each part of the schema. This is written from the roles in docs/access.md, not
// derived from the code, and the test compares the two.
import { getNamedType, isObjectType } from 'graphql';
import { COVERED_FIELDS } from './covered-fields';

export const ROLES = ['anonymous', 'admin', 'reviewer', 'program', 'researcher'];

/** A type's rule covers the fields that covered-fields.ts lists for it. Any other field needs its own. */
const RULES = {
  'anonymous admin reviewer program researcher': `
    Query.viewer Query.analysisMethods Query.datasetFormats Query.linkHolder
    Mutation.firstAdminCreate Mutation.passwordSet
    AnalysisMethod DatasetFormat FileGuide SettingField LinkHolder UserError PageInfo`,

  'admin reviewer program researcher': `
    Query.node Query.run Query.result Query.school Query.schools Query.class Query.classes Query.test Query.tests
    Query.lesson Query.lessons
    Viewer Run Result School Class Test Lesson Notice User
    ScoreDifference SpeedDifference AnswerChanges UnusualGain`,

  // Names, outside ids, flags, and answers that could be matched with a named file.
  'admin reviewer program': `
    Query.student Query.students Query.studentByExternalId Query.flag Query.flags Query.flagChanges
    Query.flagCounts Query.flagRates Query.caseReport Query.assignees Run.cautions
    Student Enrolment StudentWork Flag FlagEvent FlagCount FlagRate ReviewStep CaseReport DataSource FileFingerprint
    SittingEvidence SetEvidence ItemEvidence ItemSensitivity PriorSensitivity GamingEvidence GamingSignal TutorAction`,

  'admin reviewer': `
    Mutation.flagsReview Mutation.flagsAssign Mutation.flagNoteAdd`,

  // Figures that span every school.
  'admin program researcher': `
    Query.runs Query.dataset Query.datasets Query.detector Query.detectors Query.cohort Query.cohorts
    Query.analysis Query.analyses Query.comparison Mutation.runStart Mutation.runCancel Mutation.detectorImport
    Run.summary Run.notices Run.resultCount Run.flaggedCount Run.exportPath
    Dataset DatasetFile Table Detector DetectorTerm LessonGaming LessonPart
    Cohort CohortConditions AttributeCondition Analysis AnalysisVersion
    Comparison Measure MeasureRow Estimate EqualityTest Overlap`,

  'admin program': `
    Mutation.datasetImport Mutation.datasetConfirm Mutation.datasetDiscard Mutation.responsesSubmit
    ImportPreview ImportFigure SittingScore`,

  'admin researcher': `
    Query.cohortSize Query.researchPolicy Query.studentAttributes
    Mutation.cohortCreate Mutation.cohortDelete Mutation.analysisCreate Mutation.analysisUpdate
    Mutation.analysisDelete Mutation.analysisRun Mutation.runRepeat
    Run.bundlePath ResearchPolicy StudentAttribute`,

  // Whoever sees names must not be able to match them with pseudonyms.
  researcher: 'Result.pseudonym',

  admin: `
    Query.auditEvents Mutation.studentErase Mutation.studentExport Mutation.apiTokenCreate Mutation.apiTokenRevoke
    Query.users Query.apiTokens Mutation.userInvite Mutation.userUpdate Mutation.userLinkCreate
    Mutation.researchPolicyUpdate Mutation.sampleDistrictRemove
    AuditEvent ApiToken AccessLink StudentAttribute.distinctValues
    User.email User.role User.status User.schools User.hasPassword User.hasSingleSignOn`,
};

export const ROLES_BY_PART = new Map(
  Object.entries(RULES).flatMap(([roles, parts]) =>
    parts
      .trim()
      .split(/\s+/)
      .map((part) => [part, roles.split(' ')]),
  ),
);

/** A page follows the type that it lists, and a payload its mutation. */
function rolesForType({ name }) {
  if (name.endsWith('Payload')) return ROLES;
  return ROLES_BY_PART.get(name.replace(/(Connection|Edge)$/, ''));
}

/** Undefined if the field has no rule. */
export function rolesFor(type, field) {
  const name = `${type.name}.${field.name}`;
  const isCovered =
    COVERED_FIELDS.has(name.replace(/^\w+(?=(Connection|Edge|Payload)\.)/, '*')) ||
    COVERED_FIELDS.has(name);
  return ROLES_BY_PART.get(name) ?? (isCovered ? rolesForType(type) : undefined);
}

/** It takes a right to the field, and to the type that the field leads to. */
export function mayHave(role, type, field) {
  const inner = getNamedType(field.type);
  const rules = [rolesFor(type, field), ...(isObjectType(inner) ? [rolesForType(inner)] : [])];
  return rules.every((roles) => roles?.includes(role));
}
