<!-- The characters, and the colours of their boards. -->
<script lang="ts">
  import Field from '../../../editor-kit/Field.svelte';
  import CardList from '../../../editor-kit/CardList.svelte';
  import TextInput from '../../../editor-kit/TextInput.svelte';
  import Portrait from '../../../ui/Portrait.svelte';
  import { art, paint, portraitPicture } from '../art';
  import Emblem from '../Emblem.svelte';
  import { blankCharacter } from './blanks';
  import ColorPicker from './ColorPicker.svelte';
  import { getWickedDraft, identify, nameOf } from './edition';
  import PicturePicker from './PicturePicker.svelte';

  const draft = getWickedDraft();
  const { edition } = $derived(draft);
</script>

<CardList
  path="characters"
  noun="character"
  bind:entries={edition.characters}
  name={nameOf}
  create={() => blankCharacter(edition)}
>
  {#snippet face(who)}
    <span class="board" style:--paint={paint(who.color)}>
      <Portrait look={{ portrait: art(`portraits/${portraitPicture(who)}`), color: paint(who.color) }} />
      <b>{who.name}</b>
      {#if who.color}<Emblem color={who.color} />{/if}
    </span>
  {/snippet}
  {#snippet form(who, path, isNew)}
    <Field label="Name" path="{path}.name">
      <TextInput
        label="Name"
        bind:value={() => who.name, (name = '') => ((who.name = name), isNew && identify(who, edition.characters))}
      />
    </Field>
    <Field label="Board’s colour" path="{path}.color">
      <ColorPicker bind:color={who.color} />
    </Field>
    <PicturePicker folder="portraits" picture={portraitPicture(who)} onchange={(chosen) => (who.picture = chosen)} />
  {/snippet}
</CardList>

<style>
  .board {
    --size: 72cqw;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: space-evenly;
    height: 100%;
    padding: 4cqw;
    overflow: hidden;
    border-radius: 8cqw;
    font-size: 13cqw;
    color: #fff;
    background: linear-gradient(#0000, #0006) var(--paint);
    box-shadow:
      0 0 0 1.5px var(--gold),
      0 5px 9px #0008;
  }
  b {
    font:
      700 14cqw / 1 Fraunces,
      serif;
    text-align: center;
    overflow-wrap: anywhere;
  }
</style>
