const plain = new Intl.NumberFormat('en-GB', { maximumSignificantDigits: 3 });
const share = new Intl.NumberFormat('en-GB', { style: 'percent', maximumSignificantDigits: 2 });

/** A feature's value in its own units. */
export function formatValue(value: number | null, isShare: boolean): string {
  return value === null ? 'too short to measure' : (isShare ? share : plain).format(value);
}

/** A change in a mark, such as "+0.25". */
export function formatChange(amount: number): string {
  const size = Math.abs(amount).toFixed(2);
  return Number(size) === 0 ? size : `${amount > 0 ? '+' : '−'}${size}`;
}
