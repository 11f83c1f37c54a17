"""What a cart keeps from one run to the next: saves, high scores and text files."""
