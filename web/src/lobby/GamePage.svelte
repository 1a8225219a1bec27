<!-- A page about one game. It loads the game and its built-in catalogue. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { api, messageOf } from '../api/http';
  import type { Catalog } from '../api/wire';
  import { loadGame } from '../games';
  import type { AnyGame } from '../table/game';
  import Loading from '../ui/Loading.svelte';
  import PageFrame from '../ui/PageFrame.svelte';
  import ErrorPage from '../ui/ErrorPage.svelte';

  interface Props {
    id: string;
    heading: string;
    children: Snippet<[AnyGame, Catalog<unknown>]>;
  }
  const { id, heading, children: contents }: Props = $props();

  const loading = $derived(loadGame(id).then(async (game) => ({ game, catalog: await api.gameCatalog(id) })));
</script>

{#await loading}
  <Loading />
{:then { game, catalog }}
  <PageFrame {catalog} {heading}>{@render contents(game, catalog)}</PageFrame>
{:catch error}
  <ErrorPage message={messageOf(error)} />
{/await}
