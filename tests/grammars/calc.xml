<?xml version="1.0"?>
<!-- A calculator's language. SPDX-License-Identifier: MIT OR Apache-2.0 -->
<MODE><PROPS><PROPERTY NAME="rubricate.allow" VALUE="delegated-escape"/></PROPS>
  <RULES IGNORE_CASE="FALSE" HIGHLIGHT_DIGITS="TRUE">
    <IMPORT DELEGATE="comments::MAIN"/>
    <SPAN TYPE="LITERAL1" DELEGATE="STRING" ESCAPE="\">
      <BEGIN>"</BEGIN>
      <END>"</END>
    </SPAN>
    <SEQ TYPE="OPERATOR">=</SEQ>
    <SEQ_REGEXP TYPE="LABEL" HASH_CHAR="#">#[a-z]+</SEQ_REGEXP>
    <KEYWORDS>
      <KEYWORD1>let</KEYWORD1>
      <KEYWORD1>print</KEYWORD1>
    </KEYWORDS>
  </RULES>
  <RULES SET="STRING" DEFAULT="LITERAL1">
    <SEQ TYPE="LITERAL2">{}</SEQ>
  </RULES>
</MODE>
