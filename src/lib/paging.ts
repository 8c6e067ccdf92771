export interface Paging {
  number: number;
  pages: number;
  total: number;
  offset: number;
  limit: number;
}

/** The page of a list that an address asks for with `?page=`, kept within the list. */
export function pageOf(url: URL, total: number, limit = 50): Paging {
  const pages = Math.max(Math.ceil(total / limit), 1);
  const asked = Math.trunc(Number(url.searchParams.get('page'))) || 1;
  const number = Math.min(Math.max(asked, 1), pages);
  return { number, pages, total, offset: (number - 1) * limit, limit };
}

/** The part of a whole list that is on a page. */
export function onPage<Item>(items: Item[], { offset, limit }: Paging): Item[] {
  return items.slice(offset, offset + limit);
}
