"""Builds the static site, and serves it. None of this runs in a tab."""

from retroplay.host.web.site.build import built_site
from retroplay.host.web.site.files import SiteFile, site_files


def built_files(server: str = "") -> dict[str, SiteFile] | None:
    """The site's files by their path in a URL, or None if it is not built from this source."""
    site = built_site()
    return site_files(site, server) if site else None
