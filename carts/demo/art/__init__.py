"""The logo, the lettering and the still picture."""
