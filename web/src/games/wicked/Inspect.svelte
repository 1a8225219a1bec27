<!-- A close look at a card, a set, a player, the book, the city, the deck or the track. -->
<script lang="ts">
  import Closeup from '../../table/Closeup.svelte';
  import { total } from '../../table/counts';
  import PlayerCloseup from '../../table/PlayerCloseup.svelte';
  import { nameOf } from '../../table/model';
  import { counted } from '../../ui/words';
  import { art, storyArt } from './art';
  import Card from './Card.svelte';
  import Chapters from './Chapters.svelte';
  import { bookOf, describeSet, describeStory, getOz, setAt, standInNote, storyOf } from './oz';

  const { spot }: { spot: string } = $props();
  const table = getOz();
  const { pieces } = table.catalog;

  const { view } = $derived(table);
  const kind = $derived(spot.split(':')[0]);
  const { seat, set } = $derived(kind === 'set' || kind === 'seat' ? setAt(table, spot) : { seat: 0, set: null });
  const face = $derived(
    kind === 'hand'
      ? storyOf(pieces, spot.slice('hand:'.length))
      : kind === 'set' && set
        ? storyOf(pieces, set.story)
        : undefined,
  );
</script>

{#if face}
  <Closeup
    title={face.name}
    kind={set ? `${nameOf(table, seat)}’s set` : `${view.draw[face.id] ?? 0} of ${face.count} still in the deck`}
  >
    {#snippet picture()}<div class="card"><Card {face} {pieces} left={view.draw[face.id] ?? 0} /></div>{/snippet}
    {#if set}<p><b>{describeSet(set, { ...face, stamp: false })}</b></p>{/if}
    <p>{describeStory(face)}</p>
  </Closeup>
  {#if face.stand_in.length > 0}<p class="stand-in">{standInNote(face.stand_in)}</p>{/if}
{:else if kind === 'set' || kind === 'seat'}
  <PlayerCloseup {seat}>
    {#if kind === 'set'}<p>This area is empty. Any card can start a set in it.</p>{/if}
    {#if view.first === seat}<p>Holds the first-player marker: began this round.</p>{/if}
  </PlayerCloseup>
{:else if kind === 'book' || kind === 'bonus'}
  <h2>The storybook</h2>
  <p>Complete every chapter to win. The group has <b>{view.magic} magic</b>.</p>
  <Chapters pages={bookOf(table)} done={view.chapter} />
{:else if kind === 'city'}
  <h2>The Emerald City</h2>
  <p>
    It holds <b>{total(view.city)} of 3</b> cards. The third moves the Wizard and turns over one of his cards. The group
    has
    <b>{view.magic} magic</b>, of {pieces.magic_supply} at most.
  </p>
  <h3>Still in the Wizard’s deck</h3>
  <ul role="list">
    {#each pieces.wizard.filter(({ id }) => view.wizard_deck[id]) as { id, name, text, stand_in } (id)}
      <li>
        <b>{name} ×{view.wizard_deck[id]}.</b>
        {text}
        {#if stand_in.length > 0}<small>{standInNote(stand_in)}</small>{/if}
      </li>
    {:else}
      <li>Nothing. It will be refilled with all his cards.</li>
    {/each}
  </ul>
{:else if kind === 'deck'}
  <h2>The deck</h2>
  <table>
    <thead><tr><th>Story</th><th>In the deck</th><th>Used</th></tr></thead>
    <tbody>
      {#each pieces.stories as { id, name } (id)}
        <tr>
          <th scope="row"><img src={storyArt(pieces, id)} alt="" />{name}</th><td>{view.draw[id] ?? 0}</td><td>
            {view.discard[id] ?? 0}
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
{:else}
  <Closeup title="The Wizard" kind="{counted(pieces.track_end - view.track, 'step')} to go">
    {#snippet picture()}<img src={art('icons/wizard')} alt="" width="84" />{/snippet}
    <p>If he reaches the end, everyone loses. He moves when the city fills, and when a stamped set is traded.</p>
    {#if view.pardons > 0}<p>You hold {counted(view.pardons, 'pardon')}. Each cancels one stamp.</p>{/if}
  </Closeup>
{/if}

<style>
  .card {
    width: 112px;
    height: 157px;
  }
  h2,
  h3 {
    color: var(--heading);
  }
  h2 {
    min-height: 32px;
    margin-right: 44px;
  }
  b {
    font-weight: 900;
  }
  li {
    margin-bottom: 0.3em;
    line-height: 1.2;
  }
  small {
    display: block;
    font-size: 0.875rem;
    color: var(--faded);
  }
  thead th {
    padding-inline: 3px;
    font-size: 0.875rem;
    white-space: nowrap;
  }
  .stand-in {
    font-size: 1rem;
  }
  td {
    font-weight: 900;
    text-align: center;
  }
  tr > :first-child {
    display: flex;
    align-items: center;
    gap: 8px;
    line-height: 1.1;
    text-align: left;
  }
  th img {
    width: 34px;
    border-radius: 5px;
  }
</style>
