"""Makes the site and the one-file game from the sources. Run it through build.py."""
