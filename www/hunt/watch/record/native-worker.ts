/** `runner/watch-native.js`: records a program that Clang has compiled. */

import { recordCompiled } from "./native.js";
import { serveRecordings } from "./serve.js";

serveRecordings(recordCompiled);
