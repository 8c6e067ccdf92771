/** Sizes past which input is refused. Each is well above what a school brings. */
export const limits = {
  responseWords: 20_000,
  responseCharacters: 200_000,
  uploadBytes: 100 * 1024 * 1024,
  uploadRows: 100_000,
  unpackedBytes: 500 * 1024 * 1024,
  criteria: 20,
  levels: 201
} as const;
