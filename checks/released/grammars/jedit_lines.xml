<?xml version="1.0"?>
<!-- A mode in which each line starts afresh, and many rules share a first byte. SPDX-License-Identifier: MIT OR Apache-2.0 -->
<MODE>
  <PROPS><PROPERTY NAME="contextInsensitive" VALUE="true"/></PROPS>
  <RULES>
    <SEQ TYPE="OPERATOR" DELEGATE="VALUE">=</SEQ>
    <SEQ TYPE="LABEL">&amp;a</SEQ>
    <SEQ TYPE="LABEL">&amp;b</SEQ>
    <SEQ TYPE="LABEL">&amp;c</SEQ>
    <SEQ TYPE="LABEL">&amp;d</SEQ>
    <SEQ TYPE="LABEL">&amp;e</SEQ>
    <SEQ TYPE="LABEL">&amp;f</SEQ>
    <SEQ TYPE="LABEL">&amp;g</SEQ>
    <SEQ TYPE="LABEL">&amp;h</SEQ>
    <SEQ TYPE="LABEL">&amp;i</SEQ>
    <SEQ TYPE="LABEL">&amp;j</SEQ>
    <SEQ TYPE="LABEL">&amp;k</SEQ>
    <SEQ TYPE="LABEL">&amp;l</SEQ>
    <SEQ TYPE="LABEL">&amp;m</SEQ>
  </RULES>
  <RULES SET="VALUE" DEFAULT="LITERAL1" HIGHLIGHT_DIGITS="TRUE"/>
</MODE>
