/** `runner/suspects-native.js`: tries changes to a C or C++ program. */

import { serveVariants } from "./serve.js";
import { loadSwitched } from "./switched.js";

serveVariants(loadSwitched);
