"""Link services over the UART: the port, a reliable channel, and automatic link play."""
