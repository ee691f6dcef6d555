/** Input past these is refused at once. */
export const LIMITS = {
  amountCp: 1e14,
  batch: 10_000,
  stack: 1e9,
  nameLength: 200,
  textLength: 20_000,
  advanceYears: 100,
  /** One line of a campaign file, which must be held whole. The file is read as a stream, and can be any size. */
  lineCharacters: 200_000_000,
} as const
