/** A fault in what the user supplied. Its message is shown as it stands, so it names the remedy. */
export class InputError extends Error {
  override readonly name = 'InputError';
}
