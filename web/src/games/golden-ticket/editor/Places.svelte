<!-- The prices and payouts of each side of each place, and Wonka's gift. -->
<script lang="ts">
  import FieldGrid from '../../../editor-kit/FieldGrid.svelte';
  import { art } from '../art';
  import { getGoldenTicketDraft } from './edition';
  import Term from './Term.svelte';
  import { withTerm } from './terms';

  const draft = getGoldenTicketDraft();
  const { edition, catalog, builtIn } = $derived(draft);

  const LABELS: Record<string, string> = { price: 'Price', bars: 'Bars', money: 'Dollars', cards: 'Cards' };
  const places = $derived(builtIn.pieces.spaces.filter(({ sides }) => Object.keys(sides[0].terms).length > 0));
</script>

<FieldGrid minWidth="16rem">
  <p class="about">These are as the board prints them. Change one, and the game is your own invention.</p>
  {#each places as { id, name, number, sides } (id)}
    <section aria-label={String(name)}>
      <h2><img src={art(`places/${number}`)} alt="" />{name}</h2>
      {#each sides as { terms }, index (index)}
        {const side = $derived(index ? 'b' : 'a')}
        {const title = $derived(`Side ${side.toUpperCase()}`)}
        <p><b>{title}.</b> {catalog.pieces.spaces[number - 1]?.sides[index]?.text}</p>
        {#each Object.entries(terms) as [key, printed] (key)}
          <Term
            of="{name}, {title}"
            label={LABELS[key] ?? key}
            path="places.{id}.{side}.{key}"
            {printed}
            bind:value={
              () => edition.places?.[id]?.[side]?.[key],
              (value) => (edition.places = withTerm(edition.places, [id, side, key], value))
            }
          />
        {/each}
      {/each}
    </section>
  {/each}
  <section aria-label="Wonka’s gift">
    <h2>Wonka’s gift</h2>
    <p>For whoever ends a turn with him.</p>
    <Term
      of="Wonka’s gift"
      label="Bars"
      path="wonka_gift"
      printed={builtIn.pieces.gift}
      bind:value={edition.wonka_gift}
    />
  </section>
</FieldGrid>

<style>
  .about {
    grid-column: 1 / -1;
  }
  section {
    display: grid;
    align-content: start;
    gap: 4px;
    padding: 8px;
    border: 1.5px solid #0000001a;
    border-radius: 14px;
    background: #ffffff59;
  }
  h2 {
    display: flex;
    align-items: center;
    gap: 8px;
    font-size: 1.35rem;
    color: var(--heading);
  }
  img {
    width: 56px;
    height: 42px;
    border-radius: 9px;
    object-fit: cover;
  }
  p {
    padding-inline: 6px;
    font-size: 0.95rem;
    line-height: 1.2;
  }
</style>
