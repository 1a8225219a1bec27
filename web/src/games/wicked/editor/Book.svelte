<!-- The storybook for one number of players: its chapters, and the introduction that all share. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Field from '../../../editor-kit/Field.svelte';
  import FieldGrid from '../../../editor-kit/FieldGrid.svelte';
  import CardList from '../../../editor-kit/CardList.svelte';
  import { valueAt } from '../../../editor-kit/paths';
  import TextInput from '../../../editor-kit/TextInput.svelte';
  import Segments from '../../../ui/Segments.svelte';
  import { plateArt } from '../art';
  import Icon from '../Icon.svelte';
  import ChapterForm from './ChapterForm.svelte';
  import { bookFor, booksFor, newChapter, pageOf, pathsInBook, pinPages } from './chapters';
  import { getWickedDraft, wording, type ChapterEntry } from './edition';
  import MiniCard from './MiniCard.svelte';

  const draft = getWickedDraft();
  const { edition, catalog } = $derived(draft);
  const counts = $derived(Object.keys(catalog.pieces.books).map(Number));

  let players = $state(Number(Object.keys(draft.catalog.pieces.books)[0]));
  const inBook = (chapter: ChapterEntry): boolean => chapter.players.includes(players);
  const book = $derived(bookFor(edition, players));

  /** The last of a book that is still being typed in may have more to come. */
  const wins = (chapter: ChapterEntry): boolean => chapter === book.at(-1) && !draft.walk.isAtFront;

  // A chapter that is opened from elsewhere brings its book with it.
  $effect.pre(() => {
    const path = draft.opened;
    untrack(() => {
      const chapter = path?.startsWith('chapters') ? (valueAt(edition, path) as ChapterEntry | undefined) : undefined;
      if (chapter && !inBook(chapter)) players = chapter.players[0] ?? players;
    });
  });

  const page = (chapter: ChapterEntry) => pageOf(draft, chapter, players);
  const titleOf = (chapter: ChapterEntry): string => chapter.title?.trim() || String(page(chapter)?.title ?? 'Chapter');
  const plateOf = (chapter: ChapterEntry) => ({ plate: page(chapter)?.plate ?? 1, picture: chapter.picture });

  function noteOn(count: number): string {
    const chapters = pathsInBook(edition, count);
    if (chapters.length === 0) return 'to do';
    const left = draft.standInsIn(...chapters).length;
    return left > 0 ? `${left} left` : '✓';
  }

  function shared(chapter: ChapterEntry) {
    const others = chapter.players.filter((count) => count !== players);
    if (others.length === 0 || !inBook(chapter)) return null;
    const note = `has left ${booksFor([players])}, and stays in ${booksFor(others)}.`;
    return { note, remove: () => void (chapter.players = others) };
  }
</script>

<div class="players">
  <Segments
    label="Whose book"
    options={counts.map((value) => ({ value, label: `${value} players`, note: noteOn(value) }))}
    value={players}
    onchange={(chosen) => (players = chosen)}
  />
</div>
<CardList
  path="chapters"
  noun="chapter"
  bind:entries={edition.chapters}
  name={titleOf}
  only={inBook}
  ordered
  create={() => newChapter(edition, players)}
  onrearrange={() => pinPages(draft, players)}
  {shared}
>
  {#snippet face(chapter)}
    <MiniCard
      paper
      src={plateArt(plateOf(chapter))}
      title="{inBook(chapter) ? `${book.indexOf(chapter) + 1}. ` : ''}{titleOf(chapter)}"
    >
      {#snippet corner()}<Icon name="magic" />{chapter.cost || ''}{/snippet}
      {#if wins(chapter)}
        Wins the game.
      {:else}
        {#each chapter.bonuses ?? [] as effects, index (index)}
          <span>{index > 0 ? 'Or: ' : ''}{wording(catalog.pieces.effects, effects, chapter.bonus_texts?.[index])}</span>
        {/each}
      {/if}
    </MiniCard>
  {/snippet}
  {#snippet form(chapter, path)}
    <ChapterForm {chapter} {path} {counts} {players} last={wins(chapter)} />
  {/snippet}
</CardList>
<FieldGrid>
  <Field label="The introduction" path="introduction" note="Read aloud as a game begins. Leave it empty to keep ours.">
    <TextInput
      label="The introduction"
      rows={4}
      placeholder={String(catalog.pieces.introduction)}
      bind:value={edition.introduction}
    />
  </Field>
</FieldGrid>

<style>
  .players {
    width: min(100%, 24rem);
    border-radius: 12px;
    background: var(--panel);
  }
</style>
