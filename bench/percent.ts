/** A share to one place, as targets on shares are judged more finely than pages show them. */
export function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}
