<!-- The difficulty, and when the city may be used. -->
<script lang="ts">
  import type { Options } from '../../api/http';
  import type { Catalog, OzPieces } from '../../api/wire';
  import Segments from '../../ui/Segments.svelte';
  import Switch from '../../ui/Switch.svelte';

  interface Props {
    catalog: Catalog<OzPieces>;
    options: Options;
    onchange: (options: Options) => void;
  }
  const { catalog, options, onchange }: Props = $props();
  const { levels, track_end } = $derived(catalog.pieces);
</script>

<div>
  <b>Difficulty: how far the Wizard has to go</b>
  <Segments
    label="Difficulty"
    options={levels.map(({ name, wizard_start }) => ({
      value: wizard_start,
      label: name,
      note: `${track_end - wizard_start} steps`,
    }))}
    value={(options.wizard_start ?? 1) as number}
    onchange={(wizard_start) => onchange({ ...options, wizard_start })}
  />
</div>
<Switch
  label="The city is a last resort"
  note="A card may go there only when none fits your board."
  checked={options.city === 'last-resort'}
  onchange={(on) => onchange({ ...options, city: on ? 'last-resort' : undefined })}
/>
