<script lang="ts">
  import Icon from '../../ui/Icon.svelte';
  import { art } from './art';

  const { name }: { name: string } = $props();
</script>

<Icon src={art(`icons/${name}`)} />
