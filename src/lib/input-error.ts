/** A fault in what a person gave or asked for. Its message is written for them and shown as it is. */
export class InputError extends Error {
  override name = 'InputError';
}
