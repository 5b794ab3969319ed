"""The shapes of bodies and socket messages, from which the OpenAPI description is made."""
