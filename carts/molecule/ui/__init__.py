"""Pages, the cursor, and what each press does."""
