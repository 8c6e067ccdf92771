export interface GroupMember {
  id: string;
  /** From 0 to 1: how like the centre it is. */
  likeness: number;
  /** Whether it is the centre's text, bar capitals, spacing and a closing full stop. */
  isIdentical: boolean;
  /** Members with the same number are identical to each other, and so should be pulled out together. */
  variant: number;
}

/** Answers that can be given one mark. */
export interface AnswerGroup {
  /** The id of the answer to read for the group. */
  centre: string;
  /** The centre first and the least like it last. */
  members: GroupMember[];
}

export const groupings = ['identical', 'close', 'loose'] as const;
export type Grouping = (typeof groupings)[number];
