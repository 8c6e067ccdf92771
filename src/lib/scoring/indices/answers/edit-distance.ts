/** How many letters must be added, dropped, changed or swapped with a neighbour to turn one word into another. */
export function editDistance(first: string, second: string): number {
  let earlier: number[] = [];
  let above = Array.from({ length: second.length + 1 }, (_, column) => column);
  for (let row = 1; row <= first.length; row++) {
    const costs = [row];
    for (let column = 1; column <= second.length; column++) {
      const change = Number(first[row - 1] !== second[column - 1]);
      const isSwap =
        row > 1 && first[row - 1] === second[column - 2] && first[row - 2] === second[column - 1];
      costs[column] = Math.min(
        above[column] + 1,
        costs[column - 1] + 1,
        above[column - 1] + change,
        isSwap ? earlier[column - 2] + 1 : Infinity
      );
    }
    [earlier, above] = [above, costs];
  }
  return above[second.length];
}
