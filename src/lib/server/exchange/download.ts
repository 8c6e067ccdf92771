const types: Record<string, string> = {
  csv: 'text/csv',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet'
};

/** A file for the browser to save. Its name may hold anything that a person typed. */
export function download(
  name: string,
  format: 'csv' | 'xlsx',
  content: string | Uint8Array
): Response {
  const stem = name
    .replace(/[^\p{L}\p{N}\p{M} _-]+/gu, ' ')
    .replace(/ +/g, ' ')
    .trim();
  const encoded = encodeURIComponent([...stem].slice(0, 100).join('') || 'marks');
  return new Response(typeof content === 'string' ? content : new Uint8Array(content), {
    headers: {
      'content-type': types[format],
      'content-disposition': `attachment; filename*=UTF-8''${encoded}.${format}`
    }
  });
}
