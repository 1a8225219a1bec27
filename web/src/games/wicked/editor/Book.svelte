<!-- The storybook for one number of players: its chapters, and the introduction that all share. -->
<script lang="ts">
  import Field from '../../../desk/Field.svelte';
  import { countUnchecked } from '../../../desk/marks';
  import Paper from '../../../desk/Paper.svelte';
  import Rack from '../../../desk/Rack.svelte';
  import Words from '../../../desk/Words.svelte';
  import Segments from '../../../ui/Segments.svelte';
  import { plateArt } from '../art';
  import Icon from '../Icon.svelte';
  import ChapterForm from './ChapterForm.svelte';
  import { KEYS, getOzDraft, wording, type ChapterEntry } from './edition';
  import Tile from './Tile.svelte';

  const draft = getOzDraft();
  const { edition, catalog } = $derived(draft);
  const counts = $derived(Object.keys(catalog.pieces.books).map(Number));

  let players = $state(Number(Object.keys(draft.catalog.pieces.books)[0]));
  const inBook = (chapter: ChapterEntry): boolean => chapter.players.includes(players);
  const book = $derived(edition.chapters.filter(inBook));

  /** The page that the engine last made of a chapter, which has our own words wherever the edition has none. */
  const pageOf = (chapter: ChapterEntry) => catalog.pieces.books[players]?.[book.indexOf(chapter)];
  const titleOf = (chapter: ChapterEntry): string => chapter.title?.trim() || (pageOf(chapter)?.title ?? 'Chapter');
  const plateOf = (chapter: ChapterEntry) => ({ plate: pageOf(chapter)?.plate ?? 1, picture: chapter.picture });

  function noteOn(count: number): string {
    const chapters = edition.chapters.filter((chapter) => chapter.players.includes(count));
    const left = countUnchecked(chapters.map((owner) => ({ owner, keys: KEYS.chapters })));
    return left > 0 ? `${left} left` : '✓';
  }

  const create = (): ChapterEntry => ({
    players: [...(book.at(-1)?.players ?? [players])],
    cost: book.at(-1)?.cost ?? 1,
  });
</script>

<div class="players">
  <Segments
    label="Whose book"
    options={counts.map((value) => ({ value, label: `${value} players`, note: noteOn(value) }))}
    value={players}
    onchange={(chosen) => (players = chosen)}
  />
</div>
<Rack
  path="chapters"
  noun="chapter"
  bind:entries={edition.chapters}
  keys={KEYS.chapters}
  name={titleOf}
  only={inBook}
  ordered
  {create}
>
  {#snippet face(chapter)}
    <Tile
      paper
      src={plateArt(plateOf(chapter))}
      title="{inBook(chapter) ? `${book.indexOf(chapter) + 1}. ` : ''}{titleOf(chapter)}"
    >
      {#snippet corner()}<Icon name="magic" />{chapter.cost}{/snippet}
      {#if chapter === book.at(-1)}
        Wins the game.
      {:else}
        {#each chapter.bonuses ?? [] as effects, index (index)}
          <span>{index > 0 ? 'Or: ' : ''}{wording(catalog.pieces.effects, effects, chapter.bonus_texts?.[index])}</span>
        {/each}
      {/if}
    </Tile>
  {/snippet}
  {#snippet form(chapter, path)}
    <ChapterForm {chapter} {path} {counts} page={pageOf(chapter)} last={chapter === book.at(-1)} />
  {/snippet}
</Rack>
<Paper>
  <Field label="The introduction" path="introduction" note="Read aloud as a game begins. Leave it empty to keep ours.">
    <Words
      label="The introduction"
      rows={4}
      placeholder={catalog.pieces.introduction}
      value={edition.introduction}
      onchange={(text) => (edition.introduction = text || undefined)}
    />
  </Field>
</Paper>

<style>
  .players {
    width: min(100%, 24rem);
    border-radius: 12px;
    background: var(--panel);
  }
</style>
