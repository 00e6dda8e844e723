// Sends the online client's requests, in place of the desktop's sockets.

const LONGEST_REPLY = 4 * 1024 * 1024;

/**
 * Return a function that starts a request. With a status of 0, the text is the reason.
 * @param {(number: number, status: number, text: string, retryAfter: string) => void} answer
 */
export function sender(answer) {
  /**
   * @param {number} number
   * @param {string} method
   * @param {string} url
   * @param {string} headers As JSON.
   * @param {string} body
   * @param {number} seconds
   */
  return (number, method, url, headers, body, seconds) => {
    fetch(url, {
      method,
      headers: JSON.parse(headers),
      body: method === "GET" ? undefined : body,
      credentials: "omit",
      redirect: "error",
      cache: "no-store",
      signal: AbortSignal.timeout(seconds * 1000),
    })
      .then(async (response) => ({
        status: response.status,
        text: await response.text(),
        retryAfter: response.headers.get("Retry-After") ?? "",
      }))
      .catch((error) => ({ status: 0, text: reason(error, url), retryAfter: "" }))
      .then(({ status, text, retryAfter }) =>
        answer(number, status, text.slice(0, LONGEST_REPLY), retryAfter),
      );
  };
}

/**
 * A browser hides why a request failed, so this gives what can be told from outside.
 * @param {Error} error
 * @param {string} url
 */
function reason(error, url) {
  if (error.name === "TimeoutError") return "it took too long";
  if (!navigator.onLine) return "this device is offline";
  const mixed = location.protocol === "https:" && url.startsWith("http:");
  return mixed ? "an https page can use only an https server" : "it did not answer";
}
