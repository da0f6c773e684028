import type { ToWorker } from "../messages.js";
import { serve } from "../serve.js";

const receive = serve((message) => postMessage(message));
onmessage = ({ data }: MessageEvent<ToWorker>) => receive(data);
