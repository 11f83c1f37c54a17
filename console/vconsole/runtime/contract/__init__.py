"""All that the BIOS and the hosts must know of the runtime."""
