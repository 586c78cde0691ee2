// Serves dist/ on the port given, until it is stopped.

import { serve } from "./site.js";

const port = Number(process.argv[2]);
try {
  console.log(`\nbiglab is at ${await serve(port)}`);
} catch (error) {
  console.error(`cannot serve on port ${port} (${error}); choose another with ./dev serve PORT`);
  process.exitCode = 1;
}
