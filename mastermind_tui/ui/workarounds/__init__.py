"""Every workaround for Textual. The development page lists them."""
