"""The HTTP and WebSocket server, which puts the service and the browser client on a port."""
