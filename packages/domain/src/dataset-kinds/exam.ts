import { EXAM_LAYERS, type Exam, type ExamItem, type ExamLayer } from '@earnest/core/exam';
import {
  EXAM_FILE_ROLES,
  examReadingSettings,
  readExam,
  type ExamFiles,
} from '@earnest/formats/exam';
import type { DatasetCodec } from './dataset-kind';

/** A sitting is packed as one byte per item score, followed by each of `layers` in little-endian order. */
export interface ExamContent {
  items: ExamItem[];
  layers: ExamLayer[];
}

const KEPT_APART = ['name', 'school', 'class'];

export const examCodec: DatasetCodec<Exam> = {
  roles: EXAM_FILE_ROLES,
  settings: examReadingSettings,
  accumulates: false,

  async read(files, settings) {
    const { exam, notices } = await readExam(files as ExamFiles, settings);
    const { studentCount } = exam.responses;
    const layers = (Object.keys(EXAM_LAYERS) as ExamLayer[]).filter((layer) => exam[layer]);
    const matrices = matrixBytes(exam, layers);
    const bytes = new Uint8Array(matrices.reduce((sum, matrix) => sum + matrix.length, 0));
    forEachRow(matrices, studentCount, (row, at) => bytes.set(row, at));
    const offsets = Float64Array.from(
      { length: studentCount + 1 },
      (_, at) => (at * bytes.length) / studentCount,
    );
    const [names, schools, classes] = KEPT_APART.map(
      (kept) => exam.attributes.find(({ name }) => name === kept)?.values,
    );
    return {
      content: { items: exam.items, layers } satisfies ExamContent,
      studentIds: exam.studentIds,
      names,
      schools,
      classes,
      attributes: exam.attributes.filter(({ name }) => !KEPT_APART.includes(name)),
      packed: { bytes, offsets },
      notices,
    };
  },

  unpack([dataset]) {
    const { items, layers } = dataset.content as ExamContent;
    const studentCount = dataset.studentIds.length;
    const cells = studentCount * items.length;
    const exam: Exam = {
      studentIds: Array.from(dataset.studentIds, String),
      attributes: dataset.attributes,
      items,
      responses: { studentCount, itemCount: items.length, scores: new Uint8Array(cells) },
      ...Object.fromEntries(layers.map((layer) => [layer, new EXAM_LAYERS[layer](cells)])),
    };
    const { bytes } = dataset.packed;
    forEachRow(matrixBytes(exam, layers), studentCount, (row, at) =>
      row.set(bytes.subarray(at, at + row.length)),
    );
    return { input: exam, subjects: dataset };
  },
};

function matrixBytes(exam: Exam, layers: readonly ExamLayer[]): Uint8Array[] {
  const matrices = [exam.responses.scores, ...layers.map((layer) => exam[layer])];
  return matrices
    .filter((matrix) => matrix !== undefined)
    .map(({ buffer, byteOffset, byteLength }) => new Uint8Array(buffer, byteOffset, byteLength));
}

/** Visits each student's row of each matrix, with its place among the packed bytes. */
function forEachRow(
  matrices: readonly Uint8Array[],
  studentCount: number,
  visit: (row: Uint8Array, at: number) => void,
): void {
  for (let student = 0, at = 0; student < studentCount; student++) {
    for (const matrix of matrices) {
      const width = matrix.length / studentCount;
      visit(matrix.subarray(student * width, (student + 1) * width), at);
      at += width;
    }
  }
}
