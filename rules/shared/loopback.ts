const LOOPBACK = /^(localhost|.+\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/;

/** Whether a host is the machine that the browser runs on. */
export const isLoopback = (host: string): boolean => LOOPBACK.test(host);
