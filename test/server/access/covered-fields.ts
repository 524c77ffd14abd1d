// The fields that everyone with a right to their type may have. Before adding one, read the type's
// rule in rules.ts: if the field must be kept from any of those roles, give it a rule there instead.
const FIELDS_BY_TYPE = `
  *Connection: edges nodes pageInfo totalCount
  *Edge: cursor node
  *Payload: userErrors
  AccessLink: expiresAt path
  Analysis: canShareParameters createdAt description id kind method name versions
  AnalysisMethod: datasetOptional description kind raisesFlags reads settings title
  AnalysisPayload: analysis
  AnalysisRunPayload: runs
  AnalysisVersion: createdAt settings version
  AnswerChanges: changes edi ediCorrected firstWrong logBfTampering pExact wrongToRight
  ApiToken: createdAt expiresAt id lastUsedAt name owner revokedAt role status
  ApiTokenPayload: secret token
  AttributeCondition: name values
  AuditEvent: action actorName at byToken detail id student studentCount user
  CaseReport: flag preparedAt preparedBy sources
  Class: flagRates id name school
  Cohort: createdAt filter id name restricted size
  CohortConditions: attributes classes schools year yearStartMonth
  CohortPayload: cohort
  Comparison: column columns flagRate mean notices overlaps prevalence runs
  DataSource: files fingerprint importedAt settings
  Dataset: createdAt createdBy error files fingerprint id idSource kind name notices preview progress recordCount
    sample status takenOn test
  DatasetFile: name role sha256 size
  DatasetFormat: files kind settings
  DatasetImportPayload: dataset run
  Detector: createdAt definition file flagRate formula id method name run scoresLogs terms trainedOnLessons
    trainingSize transferRun version
  DetectorPayload: detector
  DetectorTerm: meaning name weight
  Enrolment: class endsOn school startsOn
  EqualityTest: caveat chiSquare degreesOfFreedom pValue
  Estimate: high low value
  FileFingerprint: role sha256
  FileGuide: description role template title
  FirstAdminCreatePayload: email
  Flag: assignee class createdAt events id kind lesson nextSteps occurredOn posterior result revision sample
    school status strength student supported test updatedAt use
  FlagCount: count kind status use
  FlagEvent: actorName at fromStatus run text toStatus type
  FlagPayload: flag
  FlagRate: assessed class flagged high lesson low month rate results school test use
  FlagsPayload: flags
  GamingEvidence: actions flagRate longSteps rushAllowance rushedSteps signals
  GamingSignal: actions description name
  ImportFigure: label value
  ImportPreview: columns deactivated deactivatedCount figures rows suggestedAnalysis
  ItemEvidence: expectedScore expectedSeconds firstScore itemId maxScore score seconds suspect
  ItemSensitivity: itemId logBf
  Lesson: flagRates gaming id name
  LessonGaming: actions assessed flagged gamingRate problems run skills students
  LessonPart: actions gamingRate name students
  LinkHolder: email name
  Measure: combined rows test
  MeasureRow: estimate percentiles run students
  Notice: code message
  Overlap: runs students
  PageInfo: endCursor hasNextPage hasPreviousPage startCursor
  PasswordSetPayload: email
  PriorSensitivity: logBf secureVariance suspectVariance
  ResearchPolicy: attributes yearStartMonth
  ResearchPolicyPayload: policy
  Result: answerChanges flagged gamingEvidence gamingRate id lesson posterior rank run scoreDifference
    sittingEvidence speedDifference status student unusualGain values
  ReviewStep: needsReason status
  Run: analysis analysisVersion batchId cohort createdAt dataset detector engineVersion error finishedAt id kind
    method parametersRun peerRatios progress research results sample score settings stage status tables
  RunPayload: run
  School: externalId flagRates id name
  ScoreDifference: evidence logBf pValue slr theta theta1 theta2
  SetEvidence: ability expectedScore maxScore score standardError
  SettingField: choices defaultValue description name type
  SittingEvidence: honestChanges items otherPriors pLugannaniRice rStar score scoreWithoutSuspect scoreZ secure
    suspect waldZ withoutOneItem
  SittingScore: flagged posterior status values
  SpeedDifference: logBfJoint pCombined priority rapidGuesses timeZ
  Student: active attributes enrolments externalId id idSource name sample school work
  StudentAttribute: allowed name values
  StudentExportPayload: record
  StudentWork: lesson occurredOn result test use
  Table: columns name rows
  Test: flagRates id name
  TutorAction: answer gaming outcome problem rushed seconds signals skill step time usualSeconds
  UnusualGain: logBfBeyondGrowth
  User: id name
  UserError: code field message
  UserPayload: link user
  Viewer: name permissions role sample sampleAvailable user`;

export const COVERED_FIELDS = new Set(
  FIELDS_BY_TYPE.trim()
    .split(/\s+(?=\S+:)/)
    .flatMap((entry) => {
      const [type, ...fields] = entry.split(/:?\s+/);
      return fields.map((field) => `${type}.${field}`);
    }),
);
