<!-- A close look at a card, a set, a player, the book, the city, the deck or the track. -->
<script lang="ts">
  import Closeup from '../../table/Closeup.svelte';
  import { total } from '../../table/counts';
  import PlayerCloseup from '../../table/PlayerCloseup.svelte';
  import { nameOf } from '../../table/model';
  import { t } from '../../words/message';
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
    title={String(face.name)}
    kind={set
      ? t.wk_ui_set_of({ name: nameOf(table, seat) })
      : t.wk_ui_still_in_deck({ count: view.draw[face.id] ?? 0, total: face.count })}
  >
    {#snippet picture()}<div class="card"><Card {face} {pieces} left={view.draw[face.id] ?? 0} /></div>{/snippet}
    {#if set}<p><b>{describeSet(set, { ...face, stamp: false })}</b></p>{/if}
    <p>{describeStory(face)}</p>
  </Closeup>
  {#if face.stand_in.length > 0}<p class="stand-in">{standInNote(face.stand_in)}</p>{/if}
{:else if kind === 'set' || kind === 'seat'}
  <PlayerCloseup {seat}>
    {#if kind === 'set'}<p>{t.wk_ui_area_about()}</p>{/if}
    {#if view.first === seat}<p>{t.wk_ui_first_about()}</p>{/if}
  </PlayerCloseup>
{:else if kind === 'book' || kind === 'bonus'}
  <h2>{t.wk_ui_storybook()}</h2>
  <p>{t.wk_ui_book_about()} <b>{t.wk_ui_group_magic({ magic: view.magic })}</b></p>
  <Chapters pages={bookOf(table)} done={view.chapter} />
{:else if kind === 'city'}
  <h2>{t.wk_ui_city()}</h2>
  <p>
    <b>{t.wk_ui_city_holds({ count: total(view.city) })}</b>
    {t.wk_ui_city_about()}
    <b>{t.wk_ui_group_magic_of({ magic: view.magic, total: pieces.magic_supply })}</b>
  </p>
  <h3>{t.wk_ui_wizard_deck()}</h3>
  <ul role="list">
    {#each pieces.wizard.filter(({ id }) => view.wizard_deck[id]) as { id, name, text, stand_in } (id)}
      <li>
        <b>{name} ×{view.wizard_deck[id]}.</b>
        {text}
        {#if stand_in.length > 0}<small class="stand-in">{standInNote(stand_in)}</small>{/if}
      </li>
    {:else}
      <li>{t.wk_ui_wizard_deck_empty()}</li>
    {/each}
  </ul>
{:else if kind === 'deck'}
  <h2>{t.wk_ui_deck()}</h2>
  <table>
    <thead>
      <tr><th>{t.wk_ui_column_story()}</th><th>{t.wk_ui_column_deck()}</th><th>{t.wk_ui_column_used()}</th></tr>
    </thead>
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
  <Closeup title={t.wk_ui_wizard()} kind={t.wk_ui_steps_to_go({ count: pieces.track_end - view.track })}>
    {#snippet picture()}<img src={art('icons/wizard')} alt="" width="84" />{/snippet}
    <p>{t.wk_ui_wizard_about()}</p>
    {#if view.pardons > 0}<p>{t.wk_ui_pardons_about({ count: view.pardons })}</p>{/if}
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
    vertical-align: bottom;
    font-size: 0.875rem;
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
