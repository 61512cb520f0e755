export const all = (root: ParentNode, selector: string): Element[] => Array.from(root.querySelectorAll(selector));

export const textOf = (element: Element): string => (element.textContent ?? '').replace(/\s+/g, ' ').trim();
