"""The script that makes the samples."""
