"""What gets published."""
