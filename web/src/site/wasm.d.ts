// What wasm/src exports. `scripts/site` builds it, and each function returns a `Reply` as JSON.

declare module 'storytable-engine' {
  export default function instantiate(from: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  export function supply(game: string, weights: Uint8Array): string;
  export function ask(path: string, sent: Uint8Array): string;
  export function lab(sent: Uint8Array): string;
  export function load(id: string, log: Uint8Array): string;
  export function follow(id: string, row: Uint8Array): string;
  export function request(id: string, path: string, token: string | undefined, sent: Uint8Array, now: number): string;
  export function nameRematch(id: string, token: string | undefined, rematch: string): string;
  export function snapshot(id: string, token: string | undefined, what: 'log' | 'news' | 'latest'): string;
  export function step(id: string, now: number): string;
}
