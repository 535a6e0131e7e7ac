<?xml version="1.0"?>
<!-- The unified, context and normal output of diff, and the headers of git.
     SPDX-License-Identifier: MIT OR Apache-2.0 -->
<!DOCTYPE MODE SYSTEM "xmode.dtd">
<MODE>
  <PROPS>
    <PROPERTY NAME="rubricate.aliases" VALUE="patch udiff"/>
    <PROPERTY NAME="rubricate.kind.KEYWORD1" VALUE="diff.header"/>
    <PROPERTY NAME="rubricate.kind.LITERAL1" VALUE="diff.inserted"/>
    <PROPERTY NAME="rubricate.kind.LITERAL2" VALUE="diff.deleted"/>
  </PROPS>

  <RULES IGNORE_CASE="FALSE">
    <EOL_SPAN TYPE="KEYWORD1" AT_LINE_START="TRUE">diff </EOL_SPAN>
    <EOL_SPAN TYPE="KEYWORD1" AT_LINE_START="TRUE">index </EOL_SPAN>
    <!-- Without a path or a range after it, this is a removed line that began with two dashes. -->
    <EOL_SPAN_REGEXP TYPE="KEYWORD1" HASH_CHAR="-" AT_LINE_START="TRUE">--- (?:"?a/|[^\t]++\t|\S++(?:$| ++(?:\d{4}-|----)))</EOL_SPAN_REGEXP>
    <EOL_SPAN TYPE="KEYWORD1" AT_LINE_START="TRUE">+++ </EOL_SPAN>
    <EOL_SPAN TYPE="KEYWORD1" AT_LINE_START="TRUE">*** </EOL_SPAN>
    <EOL_SPAN TYPE="KEYWORD1" AT_LINE_START="TRUE">====</EOL_SPAN>
    <EOL_SPAN TYPE="KEYWORD1" AT_LINE_START="TRUE">Only in </EOL_SPAN>
    <EOL_SPAN TYPE="KEYWORD1" AT_LINE_START="TRUE">Binary files </EOL_SPAN>
    <EOL_SPAN TYPE="KEYWORD1" AT_LINE_START="TRUE">Index: </EOL_SPAN>
    <EOL_SPAN_REGEXP TYPE="KEYWORD1" HASH_CHARS="CDNORS" AT_LINE_START="TRUE">(?:(?:old|new|new file|deleted file) mode|(?:copy|rename) (?:from|to)|(?:dis)?similarity index) </EOL_SPAN_REGEXP>
    <SEQ_REGEXP TYPE="LABEL" HASH_CHAR="@" AT_LINE_START="TRUE">@@+ [-+\d, ]+@@+</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="LABEL" HASH_CHARS="0123456789" AT_LINE_START="TRUE">\d[\d,]*[acd][\d,]+$</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="LABEL" HASH_CHARS="*-" AT_LINE_START="TRUE">(?:\*{4,}|---)$</SEQ_REGEXP>
    <EOL_SPAN TYPE="LITERAL1" AT_LINE_START="TRUE">+</EOL_SPAN>
    <EOL_SPAN TYPE="LITERAL1" AT_LINE_START="TRUE">&gt;</EOL_SPAN>
    <EOL_SPAN TYPE="LITERAL2" AT_LINE_START="TRUE">-</EOL_SPAN>
    <EOL_SPAN TYPE="LITERAL2" AT_LINE_START="TRUE">&lt;</EOL_SPAN>
    <EOL_SPAN TYPE="KEYWORD2" AT_LINE_START="TRUE">!</EOL_SPAN>
    <EOL_SPAN TYPE="COMMENT1" AT_LINE_START="TRUE">\ </EOL_SPAN>
    <EOL_SPAN TYPE="COMMENT1" AT_LINE_START="TRUE">#</EOL_SPAN>
  </RULES>
</MODE>
