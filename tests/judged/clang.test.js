// The page's verdict on C and C++ is GCC's. All of it is in one file, as Clang is slow to start.

import { testAgreement } from "./agreement.js";
import c from "./programs/c.js";
import capture from "./programs/capture-cpp.js";
import statues from "./programs/statues-cpp.js";
import "./runs.js";
import "./switches.js";

testAgreement("c", c);
testAgreement("cpp", statues);
testAgreement("cpp", capture, "capture");
