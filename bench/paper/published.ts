/* Figures from Kumar and Boulanger (2020), Frontiers in Education 5, article 572367. */

/** QWK, then the percentages that are exact, within one and within two. */
export const table2: Record<string, string> = {
  ideas: '.731, 45.1, 85.7, 97.4',
  organization: '.676, 47.1, 86.2, 99.4',
  style: '.650, 54.3, 92.5, 99.8',
  conventions: '.674, 47.8, 88.2, 99.7',
  total: '.785, 17.2, 46.1, 64.0'
};

/** F1 as a percentage at 0.10 and 0.25, by depth and explainer. */
export const table5: Record<string, string> = {
  '2 Kernel': '51.1, 64.8',
  '2 Kernel-16': '50.0, 65.0',
  '2 Kernel-32': '49.6, 64.0',
  '2 Deep': '50.8, 63.8',
  '2 Grad': '50.7, 63.7',
  '3 Deep': '54.8, 67.6',
  '3 Grad': '54.7, 67.5',
  '4 Deep': '55.2, 68.7',
  '4 Grad': '55.4, 68.8',
  '5 Deep': '45.1, 58.1',
  '5 Grad': '45.0, 58.0',
  '6 Deep': 'failed',
  '6 Grad': '60.3, 75.1',
  ...Object.fromEntries([2, 3, 4, 5, 6].map((depth) => [`${depth} Random`, '0.0, 0.0']))
};

/** The pairs that were tested, with the p-values for F1 at 0.10 and 0.25. */
export const table6 = [
  ['2 Kernel', '2 Kernel-32', '.502, .770'],
  ['2 Kernel-16', '2 Kernel-32', '.873, .688'],
  ['2 Kernel', '2 Deep', '.882, .706'],
  ['2 Kernel', '2 Grad', '.848, .671'],
  ['2 Deep', '2 Grad', '.965, .962'],
  ['2 Grad', '4 Grad', '.025, .029'],
  ['2 Grad', '6 Grad', '.000, .000'],
  ['4 Grad', '6 Grad', '.012, .003']
];
