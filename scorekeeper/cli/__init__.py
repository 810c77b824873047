"""The commands and the table prompt: read, call, print."""
