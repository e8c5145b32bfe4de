// Runs in the browser.
export interface ScormApi {
  LMSInitialize(empty: ''): string;
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): string;
  LMSCommit(empty: ''): string;
  LMSFinish(empty: ''): string;
}

function apiAbove(start: Window | null): ScormApi | undefined {
  for (let at = start; at; at = at.parent === at ? null : at.parent) {
    try {
      const { API } = at as { API?: ScormApi };
      if (API) return API;
    } catch {
      // A frame from another site cannot be looked into, but one above it may be.
    }
  }
  return undefined;
}

/** The SCORM 1.2 interface of the learning management system around this page, once it has been started. */
export function startScorm(): ScormApi | undefined {
  const found = apiAbove(window) ?? apiAbove(opener) ?? apiAbove(top?.opener);
  return String(found?.LMSInitialize('')) === 'true' ? found : undefined;
}
