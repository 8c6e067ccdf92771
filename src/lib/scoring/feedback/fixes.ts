import type { Finding } from '../text/types';

/**
 * The text with every mechanical replacement made. The findings must be in the order of the text. Of
 * two that overlap only the first is made, as the second was found in words that are now gone.
 */
export function applyFixes(text: string, findings: Finding[]): string {
  let [fixed, done] = ['', 0];
  for (const { start, end, replacement } of findings) {
    if (replacement === undefined || start < done) continue;
    fixed += text.slice(done, start) + replacement;
    done = end;
  }
  return fixed + text.slice(done);
}
