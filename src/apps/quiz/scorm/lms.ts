/** The SCORM 1.2 run-time of the LMS that launched the page. */

/** The standard has strings throughout, but some run-times answer with booleans and numbers. */
interface Api {
  LMSInitialize(empty: ''): unknown;
  LMSGetValue(name: string): unknown;
  LMSSetValue(name: string, value: string): unknown;
  LMSCommit(empty: ''): unknown;
  LMSFinish(empty: ''): unknown;
}

/** Each call that writes returns whether the LMS took it. */
export interface Lms {
  get(name: string): string;
  set(name: string, value: string | number): boolean;
  commit(): boolean;
  finish(): boolean;
}

/** A frame of another origin throws when it is read, and the search goes on above it. */
function apiAbove(frame: Window | null): Api | undefined {
  if (!frame) return undefined;
  try {
    const api: Api | undefined = Reflect.get(frame, 'API');
    if (api?.LMSInitialize) return api;
  } catch {
    // It is not ours to read.
  }
  return frame.parent === frame ? undefined : apiAbove(frame.parent);
}

/** The LMS's window may have been closed, and its functions with it. */
function answerTo(call: () => unknown): string {
  try {
    return String(call() ?? '');
  } catch (error) {
    console.error(error);
    return '';
  }
}

/** Starts a session, if there is an LMS around this frame or around the window that opened it. */
export function connect(): Lms | undefined {
  const api = apiAbove(window) ?? apiAbove(top!.opener);
  if (!api) return undefined;
  const works = (call: () => unknown) => answerTo(call) === 'true';
  const lms: Lms = {
    get: (name) => answerTo(() => api.LMSGetValue(name)),
    set: (name, value) => works(() => api.LMSSetValue(name, String(value))),
    commit: () => works(() => api.LMSCommit('')),
    finish: () => works(() => api.LMSFinish('')),
  };
  // After a reload, a run-time may refuse to start a session that it holds to be running.
  return works(() => api.LMSInitialize('')) || lms.get('cmi.core.lesson_status') ? lms : undefined;
}
