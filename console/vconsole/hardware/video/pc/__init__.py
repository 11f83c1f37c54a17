"""The video adapters of the IBM PC."""
