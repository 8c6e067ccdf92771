<script lang="ts">
  const steps = [
    ['A teacher marks a sample', 'Markroom trains AI markers on her marks, and tests them.'],
    [
      'She hires one on the evidence',
      'It explains each mark, and sends back what it is unsure of.'
    ],
    ['Students see why', 'Only a person releases a mark, and a person hears any appeal.']
  ];
</script>

<div class="stack">
  <p class="headline">Help with marking that answers to the teacher.</p>
  <ol>
    {#each steps as [step, detail] (step)}
      <li>
        <p class="lead">{step}</p>
        <p class="muted">{detail}</p>
      </li>
    {/each}
  </ol>
  <p class="note good">No student’s writing leaves the school.</p>
</div>

<style>
  .stack {
    gap: 1.75rem;
  }

  .headline {
    font: 600 clamp(1.6rem, 4vw, 2.9rem) / 1.12 var(--serif);
    letter-spacing: -0.015em;
    text-wrap: balance;
  }

  ol {
    display: grid;
    gap: 1.25rem;
    padding: 0;
    list-style: none;
  }

  li {
    display: grid;
    grid-template-columns: 2.1rem 1fr;
    column-gap: 1rem;
  }

  li::before {
    display: grid;
    grid-row: span 2;
    place-items: center;
    height: 2.1rem;
    margin-top: 0.3rem;
    border: 1px solid var(--accent);
    border-radius: 50%;
    color: var(--accent);
    font: 600 1.05rem var(--serif);
    content: counter(list-item);
    counter-increment: list-item;
  }

  .note {
    width: fit-content;
  }
</style>
