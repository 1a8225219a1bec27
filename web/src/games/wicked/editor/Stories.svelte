<!-- The Story cards. -->
<script lang="ts">
  import Field from '../../../desk/Field.svelte';
  import Rack from '../../../desk/Rack.svelte';
  import Stepper from '../../../desk/Stepper.svelte';
  import Words from '../../../desk/Words.svelte';
  import Segments from '../../../ui/Segments.svelte';
  import { storyPicture } from '../art';
  import Card from '../Card.svelte';
  import Boxes from './Boxes.svelte';
  import Colours from './Colours.svelte';
  import { KEYS, getOzDraft, idFor, nameOf, rename, storyFace, type StoryEntry } from './edition';
  import Pictures from './Pictures.svelte';

  const draft = getOzDraft();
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

<Rack path="story" noun="Story card" bind:entries={edition.story} keys={KEYS.story} name={nameOf} {create}>
  {#snippet face(story)}<Card face={storyFace(story)} {pieces} />{/snippet}
  {#snippet form(story, path)}
    {const list = $derived({ owner: story, keys: KEYS.story })}
    {const picture = $derived(storyPicture(pieces, story.id))}
    <Field label="Title" path="{path}.name" mark={[list, 'name']} value={story.name}>
      <Words label="Title" value={story.name} onchange={(name) => rename(story, name, edition.story, picture)} />
    </Field>
    <div>
      <Field label="Copies" path="{path}.count" mark={[list, 'count']} value={story.count}>
        <Stepper label="Copies" bind:value={story.count} />
      </Field>
      <Field label="Stamp" path="{path}.stamp" mark={[list, 'stamp']} value={story.stamp}>
        <Segments
          label="Wizard stamp"
          options={STAMPS}
          value={story.stamp ? 'stamped' : 'none'}
          onchange={(stamp) => (story.stamp = stamp === 'stamped')}
        />
      </Field>
    </div>
    <Field label="Reward boxes" path="{path}.rewards" mark={[list, 'rewards']} value={story.rewards}>
      <Boxes bind:boxes={story.rewards} />
    </Field>
    <Field label="Colour" path="{path}.color" mark={[list, 'color']} value={story.color}>
      <Colours bind:color={story.color} />
    </Field>
    <Pictures folder="stories" {picture} onchange={(chosen) => (story.picture = chosen)} />
  {/snippet}
</Rack>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(9.6rem, 1fr));
    gap: 8px;
  }
</style>
