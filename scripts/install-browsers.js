import { installEveryBrowser } from './browsers.js';

installEveryBrowser();
