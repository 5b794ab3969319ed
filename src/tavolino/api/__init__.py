"""The ASGI application: routes, schemas, refusals and the socket. It needs only a runtime."""
