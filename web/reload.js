// Only under `npm run dev`. The stream says nothing, and opens again each time that the server has restarted.
let opened = 0;
new EventSource("/restarts").onopen = () => opened++ > 0 && location.reload();
