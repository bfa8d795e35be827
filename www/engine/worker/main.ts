/** The worker alone. The engine's script carries it as text, to start from a blob. */

import { serve } from "./serve.js";

serve();
