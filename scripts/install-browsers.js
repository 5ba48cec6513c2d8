import { installOtherBrowsersIfMissing } from './browsers.js';

installOtherBrowsersIfMissing();
