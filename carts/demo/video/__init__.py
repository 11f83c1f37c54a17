"""From pictures to VRAM bytes and palette registers."""
