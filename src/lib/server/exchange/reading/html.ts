import { compile } from 'html-to-text';
import { tidyText } from './text';

const paragraph = { format: 'block', options: { leadingLineBreaks: 2, trailingLineBreaks: 2 } };

// The defaults would add capitals, bullets and addresses that the student never wrote.
const convert = compile({
  wordwrap: false,
  limits: { maxDepth: 200, ellipsis: '' },
  selectors: [
    ...'h1 h2 h3 h4 h5 h6 blockquote ul ol li tr'
      .split(' ')
      .map((selector) => ({ selector, ...paragraph })),
    ...['td', 'th'].map((selector) => ({ selector, format: 'block' })),
    ...['img', 'hr', 'title'].map((selector) => ({ selector, format: 'skip' })),
    { selector: 'a', format: 'inline' }
  ]
});

/** The words of a page, with an empty line between paragraphs. */
export function htmlText(html: string): string {
  return tidyText(convert(html)).replace(/\n\s*\n/g, '\n\n');
}
