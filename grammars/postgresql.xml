<?xml version="1.0"?>
<!-- The SQL of PostgreSQL: dollar quotes, nested comments, and backslash escapes only in E'...'.
     SPDX-License-Identifier: MIT OR Apache-2.0 -->
<!DOCTYPE MODE SYSTEM "xmode.dtd" [
  <!ENTITY dollar-quote "\$(?:(?:[A-Za-z_]|[^\x00-\x7F])(?:\w|[^\x00-\x7F])*+)?\$">
]>
<MODE>
  <PROPS>
    <PROPERTY NAME="lineComment" VALUE="--"/>
    <PROPERTY NAME="commentStart" VALUE="/*"/>
    <PROPERTY NAME="commentEnd" VALUE="*/"/>
    <PROPERTY NAME="rubricate.aliases" VALUE="postgres pgsql"/>
    <PROPERTY NAME="rubricate.allow" VALUE="unbounded-nesting"/>
  </PROPS>

  <RULES IGNORE_CASE="TRUE" NO_WORD_SEP="_$">
    <!-- After AS or DO, dollar quotes hold the body of a function. Elsewhere they hold a string. -->
    <SPAN_REGEXP TYPE="KEYWORD1" HASH_CHARS="AD" AT_WORD_START="TRUE" DELEGATE="sql::DOLLAR_QUOTED_CODE">
      <BEGIN>(?:as|do)(?=\s*+(?:&dollar-quote;|$))</BEGIN>
      <END REGEXP="TRUE">(?!\s|&dollar-quote;)</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="LITERAL1" HASH_CHAR="$" AT_WORD_START="TRUE">
      <BEGIN>(&dollar-quote;)</BEGIN>
      <END REGEXP="TRUE">$1</END>
    </SPAN_REGEXP>
    <SEQ TYPE="OPERATOR">#</SEQ>
    <IMPORT DELEGATE="sql::QUOTES"/>
    <IMPORT DELEGATE="sql::WORDS"/>
  </RULES>
</MODE>
