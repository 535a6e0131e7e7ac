<?xml version="1.0"?>
<!-- The SQL of MySQL and MariaDB in their default mode: backslash escapes, "#" comments, and names in backquotes.
     SPDX-License-Identifier: MIT OR Apache-2.0 -->
<!DOCTYPE MODE SYSTEM "xmode.dtd">
<MODE>
  <PROPS>
    <PROPERTY NAME="lineComment" VALUE="-- "/>
    <PROPERTY NAME="commentStart" VALUE="/*"/>
    <PROPERTY NAME="commentEnd" VALUE="*/"/>
    <PROPERTY NAME="rubricate.aliases" VALUE="mariadb"/>
    <PROPERTY NAME="rubricate.kind.LITERAL4" VALUE="string.escape"/>
    <PROPERTY NAME="rubricate.kind.LABEL" VALUE="variable"/>
  </PROPS>

  <RULES IGNORE_CASE="TRUE">
    <!-- Without a blank after them, two dashes are two minus signs. -->
    <EOL_SPAN_REGEXP TYPE="COMMENT2" HASH_CHAR="--">--(?!\S)</EOL_SPAN_REGEXP>
    <EOL_SPAN TYPE="COMMENT2">#</EOL_SPAN>
    <SPAN TYPE="COMMENT1">
      <BEGIN>/*</BEGIN>
      <END>*/</END>
    </SPAN>
    <SPAN TYPE="LITERAL1" DELEGATE="STRING">
      <BEGIN>'</BEGIN>
      <END>'</END>
    </SPAN>
    <SPAN TYPE="LITERAL1" DELEGATE="STRING">
      <BEGIN>"</BEGIN>
      <END>"</END>
    </SPAN>
    <SPAN_REGEXP TYPE="LITERAL1" HASH_CHARS="BNX" AT_WORD_START="TRUE" DELEGATE="STRING">
      <BEGIN>[bnx]'</BEGIN>
      <END>'</END>
    </SPAN_REGEXP>
    <SPAN TYPE="LABEL">
      <BEGIN>`</BEGIN>
      <END>`</END>
    </SPAN>
    <IMPORT DELEGATE="sql::WORDS"/>
  </RULES>

  <RULES SET="STRING" IGNORE_CASE="FALSE" DEFAULT="LITERAL1">
    <SEQ_REGEXP TYPE="LITERAL4" HASH_CHAR="\">\\.</SEQ_REGEXP>
  </RULES>
</MODE>
