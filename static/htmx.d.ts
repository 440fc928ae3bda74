// As much of htmx as the scripts use. Pages load it as a classic script, so it is a global.

declare const htmx: {
  ajax(verb: string, path: string, context: Record<string, unknown>): Promise<void>;
  process(element: Element): void;
  swap(target: Element, html: string, how: { swapStyle: string }): void;
  trigger(element: Element, event: string): void;
};

type HtmxEvent = CustomEvent<{ elt: HTMLElement; xhr: XMLHttpRequest; successful?: boolean; shouldSwap: boolean }>;

interface GlobalEventHandlersEventMap {
  "htmx:afterRequest": HtmxEvent;
  "htmx:afterSettle": HtmxEvent;
  "htmx:beforeOnLoad": HtmxEvent;
  "htmx:beforeSwap": HtmxEvent;
}
