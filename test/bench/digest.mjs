/**
 * Stands for a list in any order, so that millions of URLs need not travel between processes to be checked.
 * It also runs inside the browser, and so may use nothing outside itself.
 * @param {Iterable<string>} urls
 */
export function digest(urls) {
  let count = 0;
  let sum = 0;
  for (const url of urls) {
    let hash = 0x811c9dc5;
    for (let at = 0; at < url.length; at++) hash = Math.imul(hash ^ url.charCodeAt(at), 0x01000193);
    sum = (sum + (hash >>> 0)) % 2 ** 48;
    count++;
  }
  return `${count} URLs, hash ${sum.toString(16)}`;
}
