<!-- `/edit/ID`. -->
<script lang="ts">
  import { api, messageOf } from '../api/http';
  import { Draft } from '../editor-kit/draft.svelte';
  import { loadGame } from '../games';
  import { loadEdition } from '../storage/editions';
  import Loading from '../ui/Loading.svelte';
  import PageFrame from '../ui/PageFrame.svelte';
  import ErrorPage from '../ui/ErrorPage.svelte';
  import { Failure } from '../words/message';
  import Editor from './Editor.svelte';

  const { id }: { id: string } = $props();

  async function open() {
    const stored = loadEdition(id);
    if (!stored) throw new Failure('There is no such edition in this browser. Editions stay where they were made.');
    const { edition } = stored;
    const game = await loadGame(edition.game);
    const [editor, checked, builtIn] = await Promise.all([
      game.loadEditor(),
      api.checkEdition(edition),
      api.builtInEdition(edition.game),
    ]);
    if (!builtIn.catalog) throw new Failure('The built-in edition cannot be played.');
    const draft = new Draft(stored, editor.default, checked, builtIn.catalog, builtIn.edition);
    return { game, draft, builtIn: builtIn.edition };
  }
</script>

{#await open()}
  <Loading />
{:then { game, draft, builtIn }}
  <PageFrame catalog={draft.catalog} heading="Match your box" back="/editions/{draft.edition.game}">
    <Editor {game} {draft} {builtIn} />
  </PageFrame>
{:catch error}
  <ErrorPage message={messageOf(error)} />
{/await}
