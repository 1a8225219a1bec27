<!-- The Story cards. -->
<script lang="ts">
  import Field from '../../../editor-kit/Field.svelte';
  import CardList from '../../../editor-kit/CardList.svelte';
  import NumberInput from '../../../editor-kit/NumberInput.svelte';
  import TextInput from '../../../editor-kit/TextInput.svelte';
  import Segments from '../../../ui/Segments.svelte';
  import { storyPicture } from '../art';
  import Card from '../Card.svelte';
  import RewardBoxes from './RewardBoxes.svelte';
  import ColorPicker from './ColorPicker.svelte';
  import { getWickedDraft, idFor, identify, nameOf, storyFace, type StoryEntry } from './edition';
  import PicturePicker from './PicturePicker.svelte';

  const draft = getWickedDraft();
  const { edition } = $derived(draft);
  const pieces = $derived({ stories: edition.story.map(storyFace) });

  const STAMPS = [
    { value: 'none', label: 'None' },
    { value: 'stamped', label: 'Stamp' },
  ];

  const create = (): StoryEntry => ({
    id: idFor('New Story', edition.story),
    name: 'New Story',
    count: 10,
    rewards: [
      { cards: 3, magic: 2 },
      { cards: 5, magic: 3 },
      { cards: 7, magic: 4 },
    ],
  });
</script>

<CardList path="story" noun="Story card" bind:entries={edition.story} name={nameOf} {create}>
  {#snippet face(story)}<Card face={storyFace(story)} {pieces} />{/snippet}
  {#snippet form(story, path, isNew)}
    {const picture = $derived(storyPicture(pieces, story.id))}
    <Field label="Title" path="{path}.name">
      <TextInput
        label="Title"
        bind:value={
          () => story.name, (name = '') => ((story.name = name), isNew && identify(story, edition.story, picture))
        }
      />
    </Field>
    <div>
      <Field label="Copies" path="{path}.count">
        <NumberInput label="Copies" bind:value={story.count} />
      </Field>
      <Field label="Stamp" path="{path}.stamp">
        <Segments
          label="Wizard stamp"
          options={STAMPS}
          value={story.stamp ? 'stamped' : 'none'}
          onchange={(stamp) => (story.stamp = stamp === 'stamped')}
        />
      </Field>
    </div>
    <Field label="Reward boxes" path="{path}.rewards">
      <RewardBoxes bind:boxes={story.rewards} />
    </Field>
    <Field label="Colour" path="{path}.color">
      <ColorPicker bind:color={story.color} />
    </Field>
    <PicturePicker folder="stories" {picture} onchange={(chosen) => (story.picture = chosen)} />
  {/snippet}
</CardList>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(9.6rem, 1fr));
    gap: 8px;
  }
</style>
