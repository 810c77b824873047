"""Rule files: their schema, and finding, loading, editing and describing them."""
