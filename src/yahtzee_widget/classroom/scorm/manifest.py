"""imsmanifest.xml, for a package of one page."""

import re
from collections.abc import Sequence
from html import escape

PAGE = "index.html"

# The longest that the schema allows.
_LONGEST_TITLE = 200
_NOT_IN_XML = r"[\x00-\x1f\ud800-\udfff\ufffe\uffff]"


def manifest(package: str, title: str, files: Sequence[str]) -> str:
    title = escape(re.sub(_NOT_IN_XML, " ", title)[:_LONGEST_TITLE])
    listing = "\n".join(f'      <file href="{escape(name)}"/>' for name in (PAGE, *files))
    return f"""<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="yahtzee-{package}" version="1"
    xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
    xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>{title}</title>
      <item identifier="work" identifierref="page" isvisible="true">
        <title>{title}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="{PAGE}">
{listing}
    </resource>
  </resources>
</manifest>
"""
