"""The bundled carts of earlier releases, for their replays: DIGEST.vcart, without asset makers."""
