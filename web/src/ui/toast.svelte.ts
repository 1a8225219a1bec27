// The one passing message: a reason, a refusal or a piece of news.

export const toast = $state({ text: '', count: 0 });

let timer: ReturnType<typeof setTimeout> | undefined;

export function say(text: string): void {
  toast.text = text;
  toast.count += 1;
  clearTimeout(timer);
  timer = setTimeout(() => (toast.text = ''), 2500 + 45 * text.length);
}
