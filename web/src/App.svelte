<!-- Picks the page for the address. All but the front page load on demand. -->
<script lang="ts">
  import { untrack, type Component } from 'svelte';
  import { messageOf } from './api/http';
  import FrontPage from './lobby/FrontPage.svelte';
  import Passphrase from './lobby/Passphrase.svelte';
  import { followLink, onpopstate, route } from './router.svelte';
  import { settings } from './storage/settings.svelte';
  import { guard, screenInput } from './ui/guard';
  import { noteInput } from './ui/keyboard';
  import Loading from './ui/Loading.svelte';
  import ErrorPage from './ui/ErrorPage.svelte';
  import { openDialogs } from './ui/modal.svelte';
  import Recovery from './ui/Recovery.svelte';
  import { slots } from './ui/slots';
  import Toast from './ui/Toast.svelte';
  import UnsavedToast from './ui/UnsavedToast.svelte';
  import { suited } from './words/files';
  import { allWords, useLanguage } from './words/language.svelte';
  import { t } from './words/message';

  const pages: Record<string, () => Promise<{ default: Component<{ id: string }> | Component }>> = {
    t: () => import('./live/TablePage.svelte'),
    new: () => import('./lobby/SetupPage.svelte'),
    rules: () => import('./lobby/RulesPage.svelte'),
    box: () => import('./lobby/BoxPage.svelte'),
    past: () => import('./lobby/PastPage.svelte'),
    puzzles: () => import('./puzzles/PuzzlesPage.svelte'),
    review: () => import('./replay/ReviewPage.svelte'),
    editions: () => import('./editor/EditionsPage.svelte'),
    edit: () => import('./editor/EditorPage.svelte'),
    replay: () => import('./replay/ReplayPage.svelte'),
    'home-screen': () => import('./online/HomeScreenPage.svelte'),
    ...slots.pages,
  };
  const [, section = '', id = ''] = $derived(route.path.split('/'));
  const load = $derived(Object.keys(pages).includes(section) ? pages[section] : undefined);

  /** The editor and its lab are in English, whoever opens them. */
  const tag = $derived(section === 'editions' || section === 'edit' ? 'en' : suited(settings.language));
  /** A language that cannot be fetched gives way to the one that the front page is in, until there is a connection. */
  const words = (): Promise<void> => useLanguage(tag).catch(allWords);
  // A page that needs more than the front page's words asks for them again, and reports a failure.
  const prefetch = (): void => void words().catch(() => {});
  $effect(prefetch);

  $effect(() => {
    document.documentElement.classList.toggle('large-text', settings.largeText);
  });

  // Whatever a dialog or a new page brings under the finger has only just appeared.
  const first = { path: route.path, dialogs: openDialogs(), left: false };
  const changed = $derived((first.left ||= route.path !== first.path || openDialogs() !== first.dialogs));
  const onpress = (event: Event): void => void [noteInput(event), screenInput(event)];
</script>

<svelte:window
  {onpopstate}
  ononline={prefetch}
  onkeydowncapture={onpress}
  onpointerdowncapture={onpress}
  onclickcapture={screenInput}
/>
<svelte:body {@attach changed && guard(route.path, false)} />
<svelte:document onclick={followLink} />

{#key route.path}
  {#if section === ''}
    <FrontPage />
  {:else if load}
    <!-- The id goes by value, or a page that is left in the middle of something would read the next one's. -->
    {#await Promise.all([load(), id, untrack(words)])}
      <Loading />
    {:then [{ default: Page }, id]}
      <Page {id} />
    {:catch error}
      <ErrorPage message={messageOf(error)} />
    {/await}
  {:else}
    <ErrorPage message={t.front_no_such_page()} />
  {/if}
{/key}
<Recovery />
<slots.Host />
<Passphrase />
<Toast />
<UnsavedToast />
