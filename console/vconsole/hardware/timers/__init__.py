"""The timer chips, one to a file."""
