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
  import { t } from '../../words/message';
  import { levelOf, levelsOf } from './levels';

  const { catalog, options, onchange }: OptionsProps<OzPieces> = $props();
  const { track_end, magic_supply } = $derived(catalog.pieces);
  const levels = $derived(levelsOf(catalog));
  const set = (changes: Options): void => onchange({ ...options, ...changes });
  const changed = untrack(() => Boolean(options.city) || !levelOf(catalog, options));
</script>

<div>
  <b>{t.wk_ui_difficulty_about()}</b>
  <Segments
    label={t.wk_ui_difficulty()}
    options={levels.map(({ id, name, options: { wizard_start, head_start } }) => ({
      value: id,
      label: String(name),
      note: head_start
        ? t.wk_ui_extra_magic({ magic: head_start })
        : t.wk_ui_steps({ count: track_end - wizard_start }),
    }))}
    value={levelOf(catalog, options)?.id ?? ''}
    onchange={(chosen) => set({ head_start: undefined, ...levels.find(({ id }) => id === chosen)?.options })}
  />
</div>
<Fold title={t.wk_ui_house_rules()} open={changed}>
  <Picker
    label={t.wk_ui_wizard_start()}
    options={Array.from({ length: track_end - 1 }, (_, index) => ({
      value: index + 1,
      label: t.wk_ui_wizard_start_space({ number: index + 1 }),
    }))}
    value={(options.wizard_start ?? 1) as number}
    onchange={(wizard_start) => set({ wizard_start })}
  />
  <Picker
    label={t.wk_ui_head_start()}
    options={Array.from({ length: magic_supply + 1 }, (_, value) => ({
      value,
      label: t.wk_ui_head_start_magic({ magic: value }),
    }))}
    value={(options.head_start ?? 0) as number}
    onchange={(magic) => set({ head_start: magic || undefined })}
  />
  <Switch
    label={t.wk_ui_last_resort()}
    note={t.wk_ui_last_resort_about()}
    checked={options.city === 'last-resort'}
    onchange={(on) => set({ city: on ? 'last-resort' : undefined })}
  />
</Fold>
