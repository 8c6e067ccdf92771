import type { ResponseRow } from '../db/schema/responses';

interface Named extends Pick<ResponseRow, 'shuffle' | 'label'> {
  studentName: string | null;
}

/** What staff call a response. While names are hidden, nothing of the name leaves the server. */
export function responseName({ shuffle, label, studentName }: Named, isHidden: boolean): string {
  const code = `Response ${shuffle.toString(36).slice(-5).toUpperCase()}`;
  return (!isHidden && (studentName || label)) || code;
}
