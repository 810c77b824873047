"""What gets printed, built once as a document and rendered in any format."""
