<?xml version="1.0"?>
<!-- Settings files, such as: name = "value" ; a remark
     SPDX-License-Identifier: MIT OR Apache-2.0 -->
<MODE>
  <PROPS>
    <PROPERTY NAME="lineComment" VALUE=";"/>
  </PROPS>
  <RULES IGNORE_CASE="FALSE" HIGHLIGHT_DIGITS="TRUE">
    <EOL_SPAN TYPE="COMMENT1">;</EOL_SPAN>
    <SEQ_REGEXP TYPE="LABEL" HASH_CHAR="[" AT_LINE_START="TRUE">\[[a-z.]+\]</SEQ_REGEXP>
    <SPAN TYPE="LITERAL1" ESCAPE="\" NO_LINE_BREAK="TRUE">
      <BEGIN>"</BEGIN>
      <END>"</END>
    </SPAN>
    <SEQ TYPE="OPERATOR">=</SEQ>
    <KEYWORDS>
      <KEYWORD1>include</KEYWORD1>
      <KEYWORD2>on</KEYWORD2>
      <KEYWORD2>off</KEYWORD2>
    </KEYWORDS>
  </RULES>
</MODE>
