<!-- `/puzzles/GAME` is a game's path of puzzles, and `/puzzles/GAME/7` is the seventh. -->
<script lang="ts">
  import * as v from 'valibot';
  import { api, hasStatus, messageOf, retryAfter } from '../api/http';
  import { loadGame } from '../games';
  import { keptPlace, route } from '../router.svelte';
  import { checked } from '../storage/local';
  import ErrorPage from '../ui/ErrorPage.svelte';
  import Loading from '../ui/Loading.svelte';
  import { Failure, m } from '../words/message';
  import { PuzzleTable } from './puzzle.svelte';
  import PuzzlePath from './PuzzlePath.svelte';
  import PuzzleScreen from './PuzzleScreen.svelte';

  const { id }: { id: string } = $props();
  const number = route.path.split('/')[3];
  const sent = checked(v.array(v.array(v.string())), keptPlace()) ?? [];

  async function open() {
    const [game, { catalog, puzzles }] = await Promise.all([loadGame(id), api.puzzles(id)]);
    if (!number) return { game, catalog, puzzles };
    const puzzle = puzzles[Number(number) - 1];
    if (!puzzle) throw new Failure(m.front_no_such_page());
    const after = async (sent: string[][]) =>
      new PuzzleTable(game, catalog, puzzle, sent, await api.puzzle(id, puzzle.id, sent.flat()));
    // A later release may have another puzzle at this number.
    return {
      game,
      catalog,
      puzzles,
      table: await after(sent).catch((error: unknown) => (hasStatus(error, 422) ? after([]) : Promise.reject(error))),
    };
  }
  let opening = $state.raw(open());
  $effect(() => retryAfter(opening, [0, 502, 503], () => (opening = open())));
</script>

{#await opening}
  <Loading />
{:then { game, catalog, puzzles, table }}
  {#if table}<PuzzleScreen {table} {puzzles} />{:else}<PuzzlePath {game} {catalog} {puzzles} />{/if}
{:catch error}
  <ErrorPage message={messageOf(error)} />
{/await}
