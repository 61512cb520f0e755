// The backdrop on which a store screenshot shows its captures.

export type Scheme = 'light' | 'dark';

export interface Size {
  width: number;
  height: number;
}

export interface Capture extends Size {
  /** A PNG in base64. */
  data: string;
}

export interface Poster {
  size: Size;
  scheme: Scheme;
  caption?: string;
  /** From back to front. */
  layers: { capture: Capture; left: number; top: number }[];
}

// Flat colours, since gradients and shadows make a PNG several times larger.
const COLOURS = {
  light: { backdrop: '#fdf2d9', text: '#2a1d00', edge: '#b9ab8a' },
  dark: { backdrop: '#33280f', text: '#fdf2d9', edge: '#7a6a45' },
};

export function posterHtml({ scheme, caption = '', layers }: Poster): string {
  const { backdrop, text, edge } = COLOURS[scheme];
  const images = layers.map(
    ({ capture: { data, width, height }, left, top }) =>
      `<img src="data:image/png;base64,${data}" width="${width}" height="${height}" style="left:${left}px;top:${top}px">`,
  );
  return `<!doctype html><meta charset="utf-8"><style>
    body { margin: 0; overflow: hidden; background: ${backdrop}; color: ${text} }
    h1 { margin: 0; font: 700 32px/104px system-ui, sans-serif; text-align: center }
    img { position: absolute; border-radius: 10px; outline: 1px solid ${edge} }
  </style><h1>${caption}</h1>${images.join('')}`;
}
