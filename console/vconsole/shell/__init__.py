"""Everything in the window, on any host. It knows no SDL, thread, socket, file or clock."""
