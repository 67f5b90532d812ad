"""The demo archive, which is fiction."""
