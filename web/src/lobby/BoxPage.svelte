<!-- `/box#LINK`: the edition in a link. -->
<script lang="ts">
  import { api, hasStatus, messageOf } from '../api/http';
  import { loadGame } from '../games';
  import { savedTables } from '../storage/tables';
  import ErrorPage from '../ui/ErrorPage.svelte';
  import Loading from '../ui/Loading.svelte';
  import { t } from '../words/message';
  import SharedBox from './SharedBox.svelte';

  let link = $state(location.hash.slice(1));

  async function open(link: string) {
    // At a server with a passphrase, a seat's token will do in its place.
    const [token] = savedTables()[0]?.tokens ?? [];
    const { edition, catalog } = await api.unpackEdition(link, token);
    const [game, ours] = await Promise.all([loadGame(edition.game), api.gameCatalog(edition.game)]);
    return { edition, catalog: catalog ?? ours, game, ours };
  }
</script>

<svelte:window onhashchange={() => (link = location.hash.slice(1) || link)} />

{#await open(link)}
  <Loading />
{:then opened}
  <SharedBox {...opened} />
{:catch error}
  <ErrorPage message={hasStatus(error, 422) ? t.edition_link_damaged() : messageOf(error)} />
{/await}
