"""The pictures of the parts that need one machine, as pixel values. No hardware is touched here."""
