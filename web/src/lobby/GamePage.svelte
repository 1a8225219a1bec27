<!-- A page about one game, in its colours. It loads the game and its built-in catalogue. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Back from '~icons/ph/arrow-left-bold';
  import { api, messageOf } from '../api/http';
  import type { Catalog } from '../api/wire';
  import { loadGame } from '../games';
  import type { AnyGame } from '../table/game';
  import Theme from '../table/Theme.svelte';
  import Loading from '../ui/Loading.svelte';
  import Problem from '../ui/Problem.svelte';
  import Footer from './Footer.svelte';

  interface Props {
    id: string;
    heading: string;
    children: Snippet<[AnyGame, Catalog<unknown>]>;
  }
  const { id, heading, children }: Props = $props();

  const loading = $derived(loadGame(id).then(async (game) => ({ game, catalog: await api.gameCatalog(id) })));
</script>

<svelte:head><title>{heading} · storytable</title></svelte:head>

{#await loading}
  <Loading />
{:then { game, catalog }}
  <Theme game={id} />
  <div class="page">
    <header>
      <a class="button round" href="/" aria-label="Back to the games"><Back aria-hidden="true" /></a>
      <h1><small>{catalog.title}</small> {heading}</h1>
    </header>
    <main>{@render children(game, catalog)}</main>
    <footer><Footer /></footer>
  </div>
{:catch error}
  <Problem message={messageOf(error)} />
{/await}

<style>
  .page {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 16px;
    max-width: 1080px;
    margin: auto;
    padding: 14px 12px 24px;
  }
  header {
    display: flex;
    align-items: center;
    gap: 14px;
  }
  h1 {
    font-size: clamp(1.7rem, 5vw, 2.4rem);
    color: var(--gold);
  }
  small {
    display: block;
    font:
      800 0.875rem Nunito,
      sans-serif;
    color: var(--muted);
  }
  footer {
    color: var(--muted);
  }
</style>
