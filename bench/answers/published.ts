/** Table 1 of Goenka and others (2020): QWK on ASAP-SAS sets 1 to 10. */
export const riordan = [0.795, 0.718, 0.684, 0.7, 0.83, 0.79, 0.648, 0.554, 0.777, 0.735];

export const published: [approach: string, kappas: number[], overall?: number][] = [
  ['Riordan and others, 2017', riordan],
  ['Ramachandran and others, 2015', [0.86, 0.78, 0.66, 0.7, 0.84, 0.88, 0.66, 0.63, 0.84, 0.79]],
  [
    'Kumar and others, 2019',
    [0.872, 0.824, 0.745, 0.743, 0.845, 0.858, 0.715, 0.624, 0.843, 0.832]
  ],
  ['ESAS', [0.853, 0.788, 0.783, 0.676, 0.719, 0.736, 0.846, 0.88, 0.845, 0.853], 0.853]
];
