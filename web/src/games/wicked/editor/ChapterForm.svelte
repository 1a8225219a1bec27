<!-- The fields of one chapter. -->
<script lang="ts">
  import FieldError from '../../../editor-kit/FieldError.svelte';
  import Field from '../../../editor-kit/Field.svelte';
  import NumberInput from '../../../editor-kit/NumberInput.svelte';
  import TextInput from '../../../editor-kit/TextInput.svelte';
  import { guard } from '../../../ui/guard';
  import { platePicture } from '../art';
  import { booksFor, pageOf, pinPages } from './chapters';
  import { getWickedDraft, type ChapterEntry } from './edition';
  import EffectList from './EffectList.svelte';
  import PicturePicker from './PicturePicker.svelte';

  interface Props {
    chapter: ChapterEntry;
    path: string;
    /** The numbers of players that there are books for. */
    counts: number[];
    /** Whose book is open. */
    players: number;
    last: boolean;
  }
  const { chapter: given, path, counts, players, last }: Props = $props();
  const draft = getWickedDraft();

  const MOST_BONUSES = 4;

  // The draft's own, since a component may not change what it is handed.
  const chapter = $derived(draft.edition.chapters.find((one) => one === given) ?? given);
  const bonuses = $derived(chapter.bonuses ?? []);
  const page = $derived(pageOf(draft, chapter, players));
  /** With an empty one after them while there is room, which becomes a bonus when it is given an effect. */
  const offered = $derived(bonuses.length < MOST_BONUSES ? [...bonuses, []] : bonuses);

  function toggle(count: number): void {
    pinPages(draft, players);
    chapter.players = counts.filter((one) => chapter.players.includes(one) !== (one === count));
  }

  function setText(bonus: number, text: string): void {
    const texts = bonuses.map((_, index) => (index === bonus ? text : (chapter.bonus_texts?.[index] ?? '')));
    chapter.bonus_texts = texts.some(Boolean) ? texts : undefined;
  }

  function setEffects(bonus: number, effects: string[]): void {
    if (effects.length === 0) remove(bonus);
    else chapter.bonuses = [...bonuses.slice(0, bonus), effects, ...bonuses.slice(bonus + 1)];
  }

  function remove(bonus: number): void {
    chapter.bonuses?.splice(bonus, 1);
    chapter.bonus_texts?.splice(bonus, 1);
  }
</script>

{#if chapter.players.length > 1}
  <p class="shared">What you change here, or move, changes in {booksFor(chapter.players)}.</p>
{/if}
<div class="pair">
  <Field label="Cost" path="{path}.cost">
    <NumberInput required label="Magic to pay" bind:value={chapter.cost} />
  </Field>
  {#if !draft.walk.isAtFront}<Field label="Players" path="{path}.players">
      <div class="counts">
        {#each counts as count (count)}
          <button
            class={['button', { primary: chapter.players.includes(count) }]}
            aria-label="{count} players"
            aria-pressed={chapter.players.includes(count)}
            onclick={() => toggle(count)}
          >
            {count}
          </button>
        {/each}
      </div>
    </Field>{/if}
</div>
<Field
  label="Bonuses to choose from"
  path="{path}.bonuses"
  note={last ? 'The last chapter wins the game, so it needs none.' : undefined}
  parts
>
  {#each offered as effects, index (index)}
    {const bonus = $derived(`Bonus ${index + 1}`)}
    <div class="bonus">
      <p>
        <b>{bonus}</b>{#if index < bonuses.length}<button
            aria-label="Remove {bonus.toLowerCase()}"
            {@attach guard(String(bonuses.length), false)}
            onclick={() => draft.undoably(`${bonus} is removed.`, () => remove(index))}
          >
            Remove
          </button>{/if}
      </p>
      <EffectList
        bind:effects={() => effects, (changed) => setEffects(index, changed)}
        ontext={(text) => setText(index, chapter.bonus_texts?.[index] || text)}
        path="{path}.bonuses[{index}]"
        {bonus}
      />
      <FieldError path="{path}.bonuses[{index}]" />
      {#if effects.includes('by-hand') || chapter.bonus_texts?.[index]}
        <TextInput
          label="Printed text of {bonus.toLowerCase()}"
          placeholder="What the card says"
          rows={2}
          bind:value={() => chapter.bonus_texts?.[index], (text = '') => setText(index, text)}
        />
        <FieldError path="{path}.bonus_texts[{index}]" />
      {/if}
    </div>
  {/each}
</Field>
<Field label="Title" path="{path}.title">
  <TextInput label="Title" placeholder={String(page?.title ?? '')} bind:value={chapter.title} />
</Field>
<Field label="Story" path="{path}.text" note="Read aloud when the chapter is completed. Leave it empty to keep ours.">
  <TextInput label="Story" rows={4} placeholder={String(page?.text ?? '')} bind:value={chapter.text} />
</Field>
<PicturePicker
  folder="chapters"
  picture={platePicture({ plate: page?.plate ?? 1, picture: chapter.picture })}
  onchange={(chosen) => (chapter.picture = chosen)}
/>

<style>
  .shared {
    padding-inline: 8px;
    font-size: 0.95rem;
    font-weight: 800;
    line-height: 1.2;
  }
  .pair {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(9.6rem, 1fr));
    gap: 8px;
  }
  .counts {
    display: grid;
    grid-auto-flow: column;
    gap: 4px;
  }
  .counts button {
    padding: 0;
  }
  .bonus {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 5px;
    margin-bottom: 4px;
    padding-left: 8px;
    border-left: 4px solid var(--pink);
  }
  .bonus p {
    display: flex;
    align-items: center;
    justify-content: space-between;
    min-height: 44px;
    margin-block: -8px;
  }
  b {
    font-weight: 900;
    color: #a8306c;
  }
  p button {
    min-height: 44px;
    padding-inline: 6px;
    font-size: 0.9rem;
    font-weight: 800;
    text-decoration: underline;
  }
</style>
