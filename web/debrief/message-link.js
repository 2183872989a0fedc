import { html } from "htm/preact";
import { t } from "../shared/language.js";
import { practiceUrl, route } from "../shared/router.js";

/** @param {string} messageId */
export const messageUrl = (messageId) =>
  `${practiceUrl(route.value.practiceId ?? "", "interview")}?message=${messageId}`;

/** @param {string | undefined} messageId */
export const messageLink = (messageId) =>
  messageId &&
  html`<a class="source-id message-link" href=${messageUrl(messageId)} aria-label=${t().debrief.showMessage(messageId)}>${messageId}</a>`;
