/** The same for answers that differ only in capitals, spacing and a closing full stop. */
export function wordingKey(text: string): string {
  return text.normalize('NFC').toLowerCase().replace(/\s+/g, ' ').trim().replace(/ ?\.$/, '');
}
