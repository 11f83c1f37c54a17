"""The bundled cartridges, one a folder."""
