// What web/languages.ts makes of the folders in `locales/`.

declare module 'virtual:languages' {
  /** By tag: the language's own name for itself, and the addresses of its two files. */
  const languages: Record<string, { name: string; front: string; rest: string }>;
  export default languages;
}
