const server = require("express")()
  .get("/api/{*any}", (_request, response) => void response.json({}))
  .listen(0, "127.0.0.1", () => console.log(`http://127.0.0.1:${Object(server.address()).port}`));
