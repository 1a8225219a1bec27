<!-- The Story cards. -->
<script lang="ts">
  import Field from '../../../editor-kit/Field.svelte';
  import CardList from '../../../editor-kit/CardList.svelte';
  import NumberInput from '../../../editor-kit/NumberInput.svelte';
  import TextInput from '../../../editor-kit/TextInput.svelte';
  import Segments from '../../../ui/Segments.svelte';
  import { storyPicture } from '../art';
  import Card from '../Card.svelte';
  import { blankStory } from './blanks';
  import RewardBoxes from './RewardBoxes.svelte';
  import ColorPicker from './ColorPicker.svelte';
  import { getWickedDraft, identify, nameOf, storyFace } from './edition';
  import PicturePicker from './PicturePicker.svelte';

  const draft = getWickedDraft();
  const { edition } = $derived(draft);
  const pieces = $derived({ stories: edition.story.map(storyFace) });

  const STAMPS = [
    { value: 'none', label: 'None' },
    { value: 'stamped', label: 'Stamp' },
  ];
</script>

<CardList path="story" noun="Story card" bind:entries={edition.story} name={nameOf} create={() => blankStory(edition)}>
  {#snippet face(story)}<Card face={storyFace(story)} {pieces} />{/snippet}
  {#snippet form(story, path, isNew)}
    <Field label="Title" path="{path}.name">
      <TextInput
        label="Title"
        bind:value={() => story.name, (name = '') => ((story.name = name), isNew && identify(story, edition.story))}
      />
    </Field>
    <Field label="Copies" path="{path}.count">
      <NumberInput required label="Copies" bind:value={story.count} />
    </Field>
    <Field label="Reward boxes" path="{path}.rewards">
      <RewardBoxes bind:boxes={story.rewards} />
    </Field>
    <Field label="Stamp" path="{path}.stamp">
      <Segments
        label="Wizard stamp"
        options={STAMPS}
        value={story.stamp ? 'stamped' : 'none'}
        onchange={(stamp) => (story.stamp = stamp === 'stamped')}
      />
    </Field>
    <Field label="Colour" path="{path}.color">
      <ColorPicker bind:color={story.color} />
    </Field>
    <PicturePicker
      folder="stories"
      picture={storyPicture(pieces, story.id)}
      onchange={(chosen) => (story.picture = chosen)}
    />
  {/snippet}
</CardList>
