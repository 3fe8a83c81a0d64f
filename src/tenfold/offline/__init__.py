"""The offline app. ``bridge`` and ``saves`` run in the browser; the other modules write the site."""
