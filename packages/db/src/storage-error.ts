/** The database cannot be used, for a reason that whoever runs Earnest can put right. */
export class StorageError extends Error {
  override readonly name = 'StorageError';
}
