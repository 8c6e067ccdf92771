<script lang="ts">
  import type { LayoutData } from './$types';

  let { me, path }: { me: NonNullable<LayoutData['me']>; path: string } = $props();

  const links = $derived(
    [
      { href: '/work', label: 'My work', isShown: me.role === 'student' },
      { href: '/today', label: 'Today', isShown: me.role !== 'student' },
      { href: '/queue', label: 'Queue', isShown: me.role !== 'student' },
      { href: '/tasks', label: 'Tasks', isShown: me.role !== 'student' },
      { href: '/classes', label: 'Classes', isShown: me.role !== 'student' },
      { href: '/department', label: 'Department', isShown: me.role === 'head' },
      { href: '/school', label: 'School', isShown: me.isAdministrator }
    ].filter(({ isShown }) => isShown)
  );
  const current = (href: string): 'page' | undefined =>
    path.startsWith(href) ? 'page' : undefined;
</script>

<header class="screen-only">
  <a class="brand" href="/"><img src="/favicon.svg" alt="" width="24" height="24" />Markroom</a>
  <nav aria-label="Main">
    {#each links as { href, label } (href)}
      <a {href} aria-current={current(href)}>{label}</a>
    {/each}
  </nav>
  <nav class="own" aria-label="Your account">
    <a href="/notifications" aria-current={current('/notifications')}>
      Inbox{#if me.unread > 0}<span class="count">
          {me.unread}<span class="visually-hidden">unread</span>
        </span>{/if}
    </a>
    <a href="/account" aria-current={current('/account')}>{me.name}</a>
    <form method="POST" action="/sign-out"><button>Sign out</button></form>
  </nav>
</header>

<style>
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 1.5rem;
    min-height: var(--header-height);
    padding: 0.4rem clamp(1rem, 3vw, 2rem);
    border-bottom: 1px solid var(--line);
    background: var(--surface);
  }

  nav {
    display: flex;
    flex-wrap: wrap;
    gap: 0.15rem;
  }

  .own {
    margin-left: auto;
    font-size: 0.875rem;
  }

  a {
    display: flex;
    align-items: center;
    gap: 0.45rem;
    text-decoration: none;
  }

  .brand {
    color: var(--ink);
    font: 600 1.2rem var(--serif);
  }

  nav :is(a, button) {
    padding: 0.4rem 0.7rem;
    border: 0;
    border-radius: 7px;
    background: none;
    color: var(--muted);
    font-weight: 500;
    cursor: pointer;
  }

  nav :is(a, button):hover,
  nav a[aria-current] {
    background: var(--sunken);
    color: var(--ink);
  }

  .count {
    padding: 0 0.4rem;
    border-radius: 1rem;
    background: var(--accent);
    color: var(--on-accent);
    font-size: 0.75rem;
  }

  @media (max-width: 40rem) {
    .own {
      width: 100%;
      margin-left: -0.7rem;
    }
  }
</style>
