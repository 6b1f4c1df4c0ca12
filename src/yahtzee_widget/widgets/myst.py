"""Shows our widgets as pictures in a Sphinx book. MyST-NB finds this by its entry point.

By default MyST-NB draws a widget with scripts from a CDN. Without them the page is blank, and with
them it shows a table that has no Python to answer it.
"""

import dataclasses
import html
import re
from typing import Any

_VIEW, _SVG = "application/vnd.jupyter.widget-view+json", "image/svg+xml"
# This key in an output's metadata marks the output as one of our widgets.
PICTURED = "yahtzee_widget_picture"


class Pictures:
    """A `myst_nb.core.render.MimeRenderPlugin`."""

    mime_priority_overrides = ()

    @staticmethod
    def handle_mime(renderer: Any, data: Any, inline: bool) -> Any:
        """Docutils nodes, or None for an output that isn't ours."""
        is_ours = data.mime_type == _VIEW and data.output_metadata.get(PICTURED)
        if not is_ours or data.cell_index is None:
            return None
        _, outputs = renderer.renderer.nb_client.code_cell_outputs(data.cell_index)
        # Find the output by its model. Its index is unreliable: MyST-NB merges printed outputs.
        bundles = (output.get("data", {}) for output in outputs)
        svg = next((one.get(_SVG) for one in bundles if one.get(_VIEW) == data.content), None)
        if not svg:
            return None
        nodes = renderer.render_image(dataclasses.replace(data, mime_type=_SVG, content=svg))
        if title := re.search(r"<title>([^<]*)", svg):
            nodes[0].setdefault("alt", html.unescape(title[1]))
        return nodes
