<?xml version="1.0"?>
<!-- The field after a dot, for the mode "rust". A file gives each style one kind, and that mode has no style to
     spare for this one.
     SPDX-License-Identifier: MIT OR Apache-2.0 -->
<!DOCTYPE MODE SYSTEM "xmode.dtd">
<MODE>
  <PROPS>
    <PROPERTY NAME="rubricate.kind.KEYWORD2" VALUE="property"/>
  </PROPS>

  <RULES IGNORE_CASE="FALSE">
    <MARK_FOLLOWING TYPE="KEYWORD2" MATCH_TYPE="NULL">.</MARK_FOLLOWING>
  </RULES>
</MODE>
