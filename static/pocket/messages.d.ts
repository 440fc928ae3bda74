// What the service worker, the outer page and the Python worker say to each other.

export interface Asked {
  method: string;
  url: string;
  headers: [string, string][];
  body: ArrayBuffer;
  isPage: boolean;
}

export interface Reply {
  status: number;
  headers: [string, string][];
  body: Uint8Array<ArrayBuffer>;
}

/** An errand is a function of golfscore/pocket/phone/errands.py. */
export type Job = { asked: Asked } | { errand: string; given: object } | { start: true };

export interface Done {
  result?: unknown;
  error?: string;
  /** Whether the job's changes are in the browser's storage. It is left out if there were none. */
  stored?: boolean;
}

export interface Pack {
  path: string;
  size: number;
  sha256: string;
}

/** Only a Golfscore server says `home`. */
export interface Edition {
  packs: Pack[];
  home?: { url: string; token: string; clubs: string[] };
}
