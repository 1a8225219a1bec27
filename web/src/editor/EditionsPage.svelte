<!-- `/editions/GAME`: this browser's editions of a game, and the ways to begin another. -->
<script lang="ts">
  import Copy from '~icons/ph/copy-bold';
  import Pencil from '~icons/ph/pencil-simple-bold';
  import Trash from '~icons/ph/trash-bold';
  import { titleOf, type Edition } from '../api/edition';
  import { api } from '../api/http';
  import { emptied } from '../editor-kit/walk.svelte';
  import { boxOf, loadGame } from '../games';
  import GamePage from '../lobby/GamePage.svelte';
  import OpenFile from '../lobby/OpenFile.svelte';
  import { go, href } from '../router.svelte';
  import { addEdition, editionsOf, deleteEdition, myBox, type SavedEdition } from '../storage/editions';
  import Confirm from '../ui/Confirm.svelte';
  import { attempt } from '../ui/toast.svelte';
  import { handSheet } from './handed';

  const { id }: { id: string } = $props();

  const NAME = 'My box';

  let saved = $derived(editionsOf(id));
  let deleting = $state.raw<SavedEdition | null>(null);
  let beginning = $state(false);
  const typedIn = $derived(boxOf(id)?.typedIn);

  const edit = (edition: Edition, exported = true, part?: number): void =>
    go(`/edit/${addEdition(edition, exported, part)}`);

  async function begin(empty: boolean): Promise<void> {
    beginning = true;
    await attempt(async () => {
      const ours = { ...(await api.builtInEdition(id)).edition, name: NAME };
      if (!empty) return edit(ours);
      const editor = await (await loadGame(id)).loadEditor();
      edit(emptied(ours, editor.default.parts ?? []), true, 0);
    });
    beginning = false;
  }

  /** A file that is no sheet is refused before an edition is made for it. */
  async function fromSheet(file: File): Promise<void> {
    const { edition } = await api.builtInEdition(id);
    await api.importSheet(edition, file);
    handSheet(file);
    edit({ ...edition, name: NAME });
  }

  function forget({ id: edition }: SavedEdition): void {
    deleteEdition(edition);
    saved = editionsOf(id);
  }

  const day = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium' });
</script>

<svelte:window onstorage={() => (saved = editionsOf(id))} />

<GamePage {id} heading="Your editions">
  <div class="editions">
    {#if saved.length > 0}
      <ul role="list" aria-label="Saved in this browser">
        {#each saved as one (one.id)}
          {const title = $derived(titleOf(one.edition))}
          <li class="panel">
            <a href={href(`/edit/${one.id}`)}>
              <Pencil aria-hidden="true" />
              <span>
                <b>{title}</b>
                <small>{myBox(id)?.id === one.id ? 'Your box · ' : ''}{day.format(one.changed)}</small>
                {#if one.part !== undefined}<small>Unfinished: tap to carry on</small>{/if}
                {#if !one.exported}<small class="unexported">Changes not exported</small>{/if}
              </span>
            </a>
            <button
              class="button round"
              aria-label="Copy {title}"
              onclick={() => edit(one.edition, one.exported, one.part)}
            >
              <Copy aria-hidden="true" />
            </button>
            <button class="button round" aria-label="Delete {title}" onclick={() => (deleting = one)}>
              <Trash aria-hidden="true" />
            </button>
          </li>
        {/each}
      </ul>
    {/if}
    <section class="panel begin" aria-labelledby="begin">
      <img src={boxOf(id)?.lid} alt="" width="480" height="360" />
      <div>
        <h2 id="begin">Make it match your box</h2>
        <p>
          Many of this game’s cards were never published, so ours are stand-ins. Type in the real ones, or invent your
          own and ask the lab whether they are fair.
        </p>
        {#if typedIn}
          <button class="button primary large" disabled={beginning} onclick={() => begin(true)}>Type in my box</button>
        {/if}
        <button class={['button large', { primary: !typedIn }]} disabled={beginning} onclick={() => begin(false)}>
          Start from our cards
        </button>
        <OpenFile onimport={() => (saved = editionsOf(id))} onsheet={fromSheet} />
      </div>
    </section>
  </div>
</GamePage>

{#if deleting}
  {const chosen = $derived(deleting)}
  <Confirm
    question="Delete this edition?"
    no="Keep it"
    yes="Delete it"
    onyes={() => forget(chosen)}
    onclose={() => (deleting = null)}
  >
    “{titleOf(chosen.edition)}” will be gone for good. Games that began with it keep their cards.
  </Confirm>
{/if}

<style>
  .editions,
  .begin div,
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
  }
  .begin {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 20rem), 1fr));
    align-items: center;
    overflow: hidden;
  }
  img {
    width: 100%;
    height: clamp(120px, 30vw, 380px);
    object-fit: cover;
    object-position: 50% 62%;
  }
  .begin div {
    padding: clamp(14px, 3vw, 36px);
  }
  h2 {
    font-size: clamp(1.35rem, 3vw, 1.9rem);
  }
  ul {
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 20rem), 1fr));
  }
  li,
  a {
    display: flex;
    align-items: center;
    gap: 8px;
  }
  li {
    padding-right: 10px;
  }
  a {
    flex: 1;
    gap: 12px;
    min-width: 0;
    padding: 12px 0 12px 14px;
    border-radius: 16px;
    text-decoration: none;
    overflow-wrap: anywhere;
  }
  a > :global(svg) {
    flex: none;
    color: var(--gold);
  }
  b {
    display: block;
    font-size: 1.15rem;
    font-weight: 900;
    line-height: 1.1;
  }
  small {
    display: block;
    font-size: 0.875rem;
    color: var(--muted);
  }
  .unexported {
    font-weight: 800;
    color: #ffe08a;
  }
</style>
