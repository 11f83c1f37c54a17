"""The guided search: which moments are worth keeping, and how play goes on from them."""
