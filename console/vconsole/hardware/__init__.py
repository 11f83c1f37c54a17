"""The machines: profiles as data, and the devices that they wire together."""
