<?xml version="1.0"?>
<!-- The SQL of SQLite: names in brackets or backquotes, no backslash escapes, and comments that do not nest.
     SPDX-License-Identifier: MIT OR Apache-2.0 -->
<!DOCTYPE MODE SYSTEM "xmode.dtd">
<MODE>
  <PROPS>
    <PROPERTY NAME="lineComment" VALUE="--"/>
    <PROPERTY NAME="commentStart" VALUE="/*"/>
    <PROPERTY NAME="commentEnd" VALUE="*/"/>
    <PROPERTY NAME="rubricate.kind.LABEL" VALUE="variable"/>
  </PROPS>

  <RULES IGNORE_CASE="TRUE" NO_WORD_SEP="_$">
    <EOL_SPAN TYPE="COMMENT2">--</EOL_SPAN>
    <SPAN TYPE="COMMENT1">
      <BEGIN>/*</BEGIN>
      <END>*/</END>
    </SPAN>
    <SPAN TYPE="LITERAL1">
      <BEGIN>'</BEGIN>
      <END>'</END>
    </SPAN>
    <SPAN TYPE="LITERAL1" AT_WORD_START="TRUE">
      <BEGIN>x'</BEGIN>
      <END>'</END>
    </SPAN>
    <SPAN TYPE="LITERAL3">
      <BEGIN>"</BEGIN>
      <END>"</END>
    </SPAN>
    <SPAN TYPE="LABEL">
      <BEGIN>`</BEGIN>
      <END>`</END>
    </SPAN>
    <SPAN TYPE="LABEL">
      <BEGIN>[</BEGIN>
      <END>]</END>
    </SPAN>
    <SEQ_REGEXP TYPE="LABEL" HASH_CHARS="?:$" AT_WORD_START="TRUE">\?\d*|[:$]\w+</SEQ_REGEXP>
    <IMPORT DELEGATE="sql::WORDS"/>
  </RULES>
</MODE>
