// signal.html has two jobs: in the game's hidden frame it connects friends; opened by itself it delivers a reply.
import { serveGame } from "./frame.js";
import { deliverReply } from "./reply-page.js";

if (window.parent === window) deliverReply();
else serveGame();
