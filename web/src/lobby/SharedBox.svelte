<!-- An edition that someone has sent: what it is, how it differs from ours, and one tap to play it or to keep it. -->
<script lang="ts">
  import Tick from '~icons/ph/check-bold';
  import Play from '~icons/ph/play-fill';
  import Share from '~icons/ph/share-network-bold';
  import { titleAtTable, type Edition } from '../api/edition';
  import type { Catalog } from '../api/wire';
  import { boxOf } from '../games';
  import { addEdition, chooseMyBox, loadEdition, myBox } from '../storage/editions';
  import { loadSetup, saveSetup } from '../storage/setups';
  import type { AnyGame } from '../table/game';
  import Fold from '../ui/Fold.svelte';
  import PageFrame from '../ui/PageFrame.svelte';
  import { attempt } from '../ui/toast.svelte';
  import { t } from '../words/message';
  import { beginDeal, nextDeal } from './begin';
  import { differences } from './differences';
  import { editionFor, savedAs } from './editions';
  import ShareEdition from './ShareEdition.svelte';

  interface Props {
    game: AnyGame;
    edition: Edition;
    catalog: Catalog<unknown>;
    ours: Catalog<unknown>;
  }
  const { game, edition, catalog, ours }: Props = $props();
  const lists = $derived(differences(game, catalog, ours));
  const few = $derived(lists.flatMap(({ found }) => found).length <= 8);

  let sharing = $state(false);
  /** The owner's box, if that is what Play deals. */
  function dealt(): string | undefined {
    const box = myBox(edition.game)?.id;
    return editionFor(edition.game, loadSetup(edition.game).edition) === box ? box : undefined;
  }
  let box = $derived(dealt());
  /** Its id in this browser, once it has one. */
  let id = $state<string>();
  const lookedFor = $derived(savedAs(edition).then((saved) => (id = saved?.id)));
  $effect(() => void lookedFor);

  async function kept(): Promise<string> {
    await lookedFor;
    return (id = id && loadEdition(id) ? id : addEdition(edition, true));
  }

  async function keep(): Promise<void> {
    chooseMyBox(edition.game, await kept());
    saveSetup(edition.game, { edition: '' });
    box = dealt();
  }

  const play = async (): Promise<void> => beginDeal(edition.game, nextDeal(edition.game, { edition: await kept() }));
</script>

<svelte:window onstorage={() => (box = dealt())} />

<PageFrame {catalog} heading={titleAtTable(catalog, game)}>
  <div class="shared">
    <section class="panel">
      <img src={boxOf(edition.game)?.lid} alt="" width="480" height="360" />
      <p>{game.second?.name === edition.name ? t.lobby_even_about() : t.edition_about()}</p>
      <button class="button primary large" onclick={() => attempt(play)}>
        <Play aria-hidden="true" />{t.edition_play()}
      </button>
      {#if box && box === id}
        <p class="mine" role="status"><Tick aria-hidden="true" />{t.edition_kept()}</p>
      {:else}
        <button class="button" onclick={() => attempt(keep)}>{t.edition_keep()}</button>
      {/if}
      <button class="button" onclick={() => (sharing = true)}><Share aria-hidden="true" />{t.invite_share()}</button>
    </section>
    <article class="paper" data-differences>
      <h2>{t.edition_differences()}</h2>
      {#each lists as { title, found }, index (index)}
        <Fold title={t.edition_list({ title, count: found.length })} open={few}>
          <ul role="list">
            {#each found as { kind, name, about, ours }, index (index)}
              <li data-kind={kind}>
                <b>{name}</b> <i>{t.edition_difference({ kind })}</i>
                <p>{about}</p>
                {#if ours}<small>{t.edition_ours({ text: ours })}</small>{/if}
              </li>
            {/each}
          </ul>
        </Fold>
      {:else}
        <p>{t.edition_no_differences()}</p>
      {/each}
      {#if catalog.stand_ins}<p class="stand-in">{catalog.stand_ins}</p>{/if}
    </article>
  </div>
</PageFrame>

{#if sharing && catalog.link}<ShareEdition link={catalog.link} onclose={() => (sharing = false)} />{/if}

<style>
  .shared,
  section,
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 12px;
    overflow-wrap: anywhere;
  }
  section,
  article {
    padding: clamp(12px, 2vw, 20px);
  }
  img {
    width: 100%;
    height: clamp(80px, 20dvh, 200px);
    border-radius: 12px;
    object-fit: cover;
  }
  .mine {
    display: flex;
    align-items: center;
    gap: 8px;
    min-height: 47px;
    font-weight: 800;
    line-height: 1.15;
    color: var(--gold);
  }
  h2 {
    margin-bottom: 8px;
    color: var(--heading);
  }
  li {
    line-height: 1.25;
  }
  b {
    font-weight: 900;
  }
  i {
    padding: 0 0.5em;
    border-radius: 1em;
    font-size: 0.8125rem;
    font-style: normal;
    font-weight: 800;
    white-space: nowrap;
    background: #ffe08a;
  }
  [data-kind='added'] i {
    background: #bfe8c8;
  }
  [data-kind='removed'] i {
    background: #f5cfc8;
  }
  small {
    color: var(--faded);
  }
  .stand-in {
    margin-top: 12px;
  }
  @media (min-width: 800px) {
    .shared {
      grid-template-columns: 20rem minmax(0, 1fr);
      gap: 20px;
    }
  }
</style>
