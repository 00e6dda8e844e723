"""The score server, which needs the optional extra `server`."""
