const spellings: Record<string, string> = {
  tch: 'X',
  sch: 'sk',
  ch: 'X',
  sh: 'X',
  ph: 'f',
  th: 'T',
  ck: 'k',
  qu: 'kw',
  wh: 'w',
  wr: 'r',
  kn: 'n',
  gh: '',
  dg: 'j',
  x: 'ks',
  z: 's',
  q: 'k',
  c: 'k'
};

/** Roughly the consonants that are heard, so that "pashent" and "patient" share a key. */
export function soundKey(word: string): string {
  const sounds = word
    .replace(/(?<=.)(?:ti|ci|ssi|si)(?=[aeou])/g, 'X')
    .replace(/s?c(?=[eiy])/g, 's')
    .replace(/g(?=[ey]$)/, 'j')
    .replace(/tch|sch|[cspwtg]h|ck|qu|wr|^kn|dg|[xzqc]/g, (letters) => spellings[letters]);
  const opening = /^[aeiou]/.test(sounds) ? 'A' : sounds.charAt(0);
  return (opening + sounds.slice(1).replace(/[aeiouyhw']/g, '')).replace(/(.)\1+/g, '$1');
}
