// Starts Python as soon as its progress can be put into words, without waiting for a screen to ask.

import { loadLanguage } from "../ui/i18n.js";

loadLanguage().then(() => import("./transport.js"));
