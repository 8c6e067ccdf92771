import { wordList } from '../../text/word-list';
import { stemOf } from './stem';

/** Words on one side of a bar mean much the same, and the reverse of those on the other. */
const scales = `
  more most increase rise raise high great gain large big maximum many up | less least decrease fall drop reduce low lose loss small minimum few down decline
  hot warm heat | cold cool
  fast quick rapid accelerate | slow decelerate
  long tall | short
  heavy | light
  light bright | dark dim
  strong strengthen | weak weaken
  thick | thin
  wide | narrow
  hard | soft
  hard difficult | easy
  wet moist | dry
  good well best | bad worst
  true yes right correct | false wrong incorrect
  left | right
  positive | negative
  acid | alkali alkaline
  attract | repel
  push | pull
  open | close shut
  absorb | reflect emit release
  expand grow | contract shrink
  melt | freeze
  evaporate | condense
  start begin | end finish
  first | last
  before early | after late
  inside enter into internal inner | outside exit leave external outer
  above top upper | below bottom
  add | subtract remove
  multiply | divide
  same similar alike | different
  alive live survive | dead die
  active | passive
  dominant | recessive
  conductor | insulator
  predator | prey
  producer | consumer
  artery | vein
  north | south
  east | west
  odd | even
  win | lose
  buy | sell
  import | export
  include | exclude
  accept | reject
  rich | poor
  happy | sad
  love | hate
  safe | dangerous
  full | empty
  young new | old
  near | far
  public | private
  local | global
  series | parallel
`;

const poles = scales
  .trim()
  .split('\n')
  .map((line) => line.split('|').map((side) => wordList(side).map(stemOf)));

function gather(pairsOf: (sides: string[][]) => string[][][]): Map<string, Set<string>> {
  const related = new Map<string, Set<string>>();
  for (const [own, others] of poles.flatMap(pairsOf)) {
    for (const stem of own) related.set(stem, new Set([...(related.get(stem) ?? []), ...others]));
  }
  return related;
}

const opposites = gather(([one, other]) => [
  [one, other],
  [other, one]
]);
const fellows = gather((sides) => sides.map((side) => [side, side]));

const denying = /^(?:un|non|dis|in|im|ir|il|ab|anti)(?=.{4})/;
const opposedPrefixes = [
  ['endo', 'exo'],
  ['hyper', 'hypo'],
  ['homo', 'hetero'],
  ['over', 'under'],
  ['micro', 'macro']
];

function isBuiltAgainst(first: string, second: string): boolean {
  if (first.length > second.length && first.endsWith(second)) {
    const prefix = first.slice(0, -second.length);
    return prefix === 'an' ? second.startsWith('aerob') : denying.exec(first)?.[0] === prefix;
  }
  return opposedPrefixes.some(
    ([one, other]) =>
      first.startsWith(one) &&
      second.startsWith(other) &&
      first.slice(one.length) === second.slice(other.length)
  );
}

/** Whether two stems are listed as opposites or built as such, like "soluble" and "insoluble". */
export function areOpposite(first: string, second: string): boolean {
  return (
    (opposites.get(first)?.has(second) ?? false) ||
    isBuiltAgainst(first, second) ||
    isBuiltAgainst(second, first)
  );
}

/** Whether two stems point the same way on one scale, like "rise" and "increase". */
export function pointAlike(first: string, second: string): boolean {
  return fellows.get(first)?.has(second) ?? false;
}

export function isOnAScale(stem: string): boolean {
  return opposites.has(stem);
}
