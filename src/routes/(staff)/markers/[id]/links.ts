/** The address of the responses behind a figure in a marker's file. */
export function behind(
  markerId: number,
  query: Record<string, string | number | undefined>
): string {
  const given = Object.entries(query).filter(([, value]) => value !== undefined);
  const search = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
  return `/markers/${markerId}/responses?${search}`;
}
