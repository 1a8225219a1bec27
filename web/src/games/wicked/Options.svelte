<!-- The difficulty, and the house rules: the Wizard's first space, a head start, and when the city may be used. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Options } from '../../api/http';
  import type { OzPieces } from '../../api/wire';
  import type { OptionsProps } from '../../table/game';
  import Fold from '../../ui/Fold.svelte';
  import Picker from '../../ui/Picker.svelte';
  import Segments from '../../ui/Segments.svelte';
  import Switch from '../../ui/Switch.svelte';
  import { levelOf, levelsOf } from './levels';

  const { catalog, options, onchange }: OptionsProps<OzPieces> = $props();
  const { track_end, magic_supply } = $derived(catalog.pieces);
  const levels = $derived(levelsOf(catalog));
  const set = (changes: Options): void => onchange({ ...options, ...changes });
  const changed = untrack(() => Boolean(options.city) || !levelOf(catalog, options));
</script>

<div>
  <b>Difficulty: how far the Wizard has to go</b>
  <Segments
    label="Difficulty"
    options={levels.map(({ name, options: { wizard_start, head_start } }) => ({
      value: name,
      label: name,
      note: head_start ? `+${head_start} magic` : `${track_end - wizard_start} steps`,
    }))}
    value={levelOf(catalog, options)?.name ?? ''}
    onchange={(chosen) => set({ head_start: undefined, ...levels.find(({ name }) => name === chosen)?.options })}
  />
</div>
<Fold title="House rules" open={changed}>
  <Picker
    label="The Wizard starts on"
    options={Array.from({ length: track_end - 1 }, (_, index) => ({ value: index + 1, label: `space ${index + 1}` }))}
    value={(options.wizard_start ?? 1) as number}
    onchange={(wizard_start) => set({ wizard_start })}
  />
  <Picker
    label="The team starts with"
    options={Array.from({ length: magic_supply + 1 }, (_, value) => ({ value, label: `${value || 'no'} magic` }))}
    value={(options.head_start ?? 0) as number}
    onchange={(magic) => set({ head_start: magic || undefined })}
  />
  <Switch
    label="The city is a last resort"
    note="A card may go there only when none fits your board."
    checked={options.city === 'last-resort'}
    onchange={(on) => set({ city: on ? 'last-resort' : undefined })}
  />
</Fold>
