// A page's side of offline use: it starts the service worker, and offers a reload when the host has a new build.

/** How long the first answers have the network and the processor to themselves, in milliseconds. */
const HEAD_START = 2000;
const HOUR = 3_600_000;

let isOffered = false;

/** Plain http has no service workers, and a browser may refuse them. The page then needs its connection. */
async function keepOffline(isTeach: boolean): Promise<void> {
  const { installing, waiting, active } = await navigator.serviceWorker.register("service-worker.js");
  if (isTeach) (installing ?? waiting ?? active)?.postMessage("teach");
}

/** This script has its build in its name, so the list of another build's files lacks it. */
async function offerUpdate(): Promise<void> {
  const files = (await (await fetch("files.txt", { cache: "no-cache" })).text()).split(/\s/);
  if (isOffered || !files.includes("index.html") || files.some((name) => import.meta.url.endsWith(`/${name}`))) return;
  isOffered = true;
  const notice = Object.assign(document.createElement("p"), { className: "update", role: "status" });
  const button = (textContent: string, className: string, onclick: () => void) =>
    Object.assign(document.createElement("button"), { textContent, className, onclick });
  const later = () => {
    notice.remove();
    setTimeout(() => (isOffered = false), HOUR);
  };
  document.body.append(notice);
  notice.append("biglab has a new version.", button("Reload", "primary", () => location.reload()), button("Later", "", later));
}

export const checkForUpdate = () => offerUpdate().catch(() => {});

/** Call it once the page is ready. */
export function stayCurrent(isTeach = false): void {
  const check = () => document.hidden || checkForUpdate();
  setTimeout(() => keepOffline(isTeach).catch(() => {}), HEAD_START);
  setInterval(check, HOUR);
  addEventListener("online", check);
  document.addEventListener("visibilitychange", check);
}
