"""The pages, settings and messages, and the state of a duel at this console."""
