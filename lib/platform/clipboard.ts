/** Takes a promise, so that the click still counts as the cause when a long list is ready. */
export async function copyText(text: Promise<Blob>): Promise<void> {
  await navigator.clipboard.write([new ClipboardItem({ 'text/plain': text })]);
}
