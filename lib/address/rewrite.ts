/** Each is the start of a path, such as "/blog/", or of an address without its scheme, such as "de.shop.example/". */
export interface Rewrite {
  from: string;
  to: string;
}
