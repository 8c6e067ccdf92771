import { strToU8, zipSync } from 'fflate';
import iconv from 'iconv-lite';
import { criteriaSchema } from '../../../src/lib/scoring/task';

export const criteria = criteriaSchema.parse([
  { key: 'ideas', name: 'Ideas', min: 0, max: 6 },
  { key: 'style', name: 'Word choice', min: 1, max: 5, step: 0.5 }
]);

export function file(name: string, content: string | Uint8Array, encoding = 'utf-8') {
  const bytes = typeof content === 'string' ? iconv.encode(content, encoding) : content;
  return { name, bytes: Buffer.from(bytes) };
}

export function zip(entries: Record<string, string | Uint8Array>) {
  const parts = Object.entries(entries).map(([name, content]) => [
    name,
    typeof content === 'string' ? strToU8(content) : new Uint8Array(content)
  ]);
  return Buffer.from(zipSync(Object.fromEntries(parts)));
}

/** Rewrites the size that a zip states for its first file. */
export function statingSize(archive: Buffer, size: number) {
  const copy = Buffer.from(archive);
  copy.writeUInt32LE(size, copy.indexOf('PK\x01\x02', 0, 'latin1') + 24);
  return copy;
}

/** A line break inside a paragraph becomes Word's soft return. */
export function docx(...paragraphs: string[]) {
  const body = paragraphs
    .map(
      (text) => `<w:p><w:r><w:t>${text.replaceAll('\n', '</w:t><w:br/><w:t>')}</w:t></w:r></w:p>`
    )
    .join('');
  const namespace = 'http://schemas.openxmlformats.org/wordprocessingml/2006/main';
  return zip({
    'word/document.xml': `<w:document xmlns:w="${namespace}"><w:body>${body}</w:body></w:document>`
  });
}

/** Each page is a list of lines, placed in points from the bottom left, in 10-point Courier. */
export function pdf(pages: [x: number, y: number, text: string][][], { scanned = false } = {}) {
  const stream = (data: string, more = '') =>
    `<<${more}/Length ${data.length}>>stream\n${data}\nendstream`;
  const objects = [
    '<</Type/Catalog/Pages 2 0 R>>',
    `<</Type/Pages/Count ${pages.length}/Kids[${pages.map((_, at) => `${5 + 2 * at} 0 R`).join(' ')}]>>`,
    '<</Type/Font/Subtype/Type1/BaseFont/Courier>>',
    stream('abcd', '/Subtype/Image/Width 2/Height 2/ColorSpace/DeviceGray/BitsPerComponent 8'),
    ...pages.flatMap((lines, at) => [
      `<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Contents ${6 + 2 * at} 0 R/Resources<</Font<</F 3 0 R>>/XObject<</I 4 0 R>>>>>>`,
      stream(
        (scanned ? 'q 595 0 0 842 0 0 cm /I Do Q ' : '') +
          lines.map(([x, y, text]) => `BT /F 10 Tf ${x} ${y} Td (${text}) Tj ET`).join('\n')
      )
    ])
  ];
  const body = objects.map((object, at) => `${at + 1} 0 obj\n${object}\nendobj\n`).join('');
  return Buffer.from(`%PDF-1.4\n${body}trailer\n<</Root 1 0 R>>\n%%EOF`);
}

export const canvasGradebook = [
  'Student,ID,SIS User ID,SIS Login ID,Section,Essay 1 (4711),Quiz (4712),Current Score',
  ',,,,,Manual Posting,,',
  '    Points Possible,,,,,22.00,10.00,(read only)',
  '"Okoro, Ada",1042,S77,aokoro,Period 2,,9.50,85.00',
  '"Núñez, José",1043,0078,jnunez,Period 2,3.00,EX,=1+1',
  '"Student, Test",1099,,a1b2c3,Period 2,,,',
  ''
].join('\n');

export const germanMoodleWorksheet = [
  '\ufeffID;"Vollständiger Name";E-Mail-Adresse;Status;Bewertung;Bestwertung;"Zuletzt geändert (Abgabe)";Texteingabe;"Zuletzt geändert (Bewertung)"',
  'Teilnehmer/in17;"Ada Okoro";ada@school.example;Abgegeben;;100,00;"Montag, 4. Januar 2027, 09:00";"<p>One.</p>\r\n<p>Two.</p>";-',
  'Teilnehmer/in18;"José Núñez";jose@school.example;"Keine Abgabe";;100,00;-;;-',
  ''
].join('\n');
