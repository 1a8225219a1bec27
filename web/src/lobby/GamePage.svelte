<!-- A page about one game. It loads the game and its built-in catalogue. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { api, messageOf, retryAfter } from '../api/http';
  import type { Catalog } from '../api/wire';
  import { loadGame } from '../games';
  import type { AnyGame } from '../table/game';
  import Loading from '../ui/Loading.svelte';
  import PageFrame from '../ui/PageFrame.svelte';
  import ErrorPage from '../ui/ErrorPage.svelte';
  import type { Words } from '../words/message';

  interface Props {
    id: string;
    heading: Words;
    children: Snippet<[AnyGame, Catalog<unknown>]>;
  }
  const { id, heading, children: contents }: Props = $props();

  async function load(): Promise<{ game: AnyGame; catalog: Catalog<unknown> }> {
    return { game: await loadGame(id), catalog: await api.gameCatalog(id) };
  }
  let loading = $derived(load());

  // A host that is away is tried again. One that has said no is not.
  $effect(() => retryAfter(loading, [0, 502, 503], () => (loading = load())));
</script>

{#await loading}
  <Loading />
{:then { game, catalog }}
  <PageFrame {catalog} {heading}>{@render contents(game, catalog)}</PageFrame>
{:catch error}
  <ErrorPage message={messageOf(error)} />
{/await}
