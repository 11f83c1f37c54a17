"""The computers that the shell can run on."""
