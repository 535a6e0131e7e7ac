<?xml version="1.0"?>
<!-- The output of "git log", "git show" and "git format-patch".
     SPDX-License-Identifier: MIT OR Apache-2.0 -->
<!DOCTYPE MODE SYSTEM "xmode.dtd">
<MODE>
  <PROPS>
    <PROPERTY NAME="rubricate.aliases" VALUE="gitlog git-show"/>
    <PROPERTY NAME="rubricate.kind.KEYWORD1" VALUE="keyword"/>
    <PROPERTY NAME="rubricate.kind.KEYWORD2" VALUE="property"/>
    <PROPERTY NAME="rubricate.kind.KEYWORD3" VALUE="diff.header"/>
    <PROPERTY NAME="rubricate.kind.KEYWORD4" VALUE="markup.strong"/>
    <PROPERTY NAME="rubricate.kind.LITERAL1" VALUE="diff.inserted"/>
    <PROPERTY NAME="rubricate.kind.LITERAL2" VALUE="diff.deleted"/>
    <PROPERTY NAME="rubricate.kind.LITERAL3" VALUE="constant"/>
    <PROPERTY NAME="rubricate.kind.LITERAL4" VALUE="markup.link"/>
  </PROPS>

  <RULES IGNORE_CASE="FALSE">
    <!-- The graph of "git log" may stand before a commit. -->
    <SEQ_REGEXP TYPE="KEYWORD1" HASH_CHARS="*C|" AT_LINE_START="TRUE" DELEGATE="HEADERS">(?:[*|][*|\\/ ]*+)?commit(?= [\da-f]{7})</SEQ_REGEXP>
    <!-- A commit as "git format-patch" writes it. -->
    <SEQ_REGEXP TYPE="KEYWORD1" HASH_CHAR="F" AT_LINE_START="TRUE" DELEGATE="HEADERS">From(?= [\da-f]{40})</SEQ_REGEXP>
    <EOL_SPAN_REGEXP TYPE="NULL" HASH_CHARS="0123456789ABCDEF" AT_LINE_START="TRUE" MATCH_TYPE="LITERAL3" DELEGATE="ONE_LINE">[\da-f]{7,64}+(?= )</EOL_SPAN_REGEXP>
    <SPAN_REGEXP TYPE="KEYWORD3" HASH_CHAR="D" AT_LINE_START="TRUE" DELEGATE="diff::GIT_FILE">
      <BEGIN>diff --(?:git|cc|combined) .*</BEGIN>
      <END REGEXP="TRUE" AT_LINE_START="TRUE">(?=diff --|(?:commit|From) [\da-f]{7}|[\da-f]{7,64}+ )</END>
    </SPAN_REGEXP>
    <!-- A patch beside the graph. -->
    <EOL_SPAN_REGEXP TYPE="KEYWORD3" HASH_CHAR="|" AT_LINE_START="TRUE" MATCH_TYPE="CONTEXT">(?:\| )++(?=diff --|index |--- [a/]|\+\+\+ |@@)</EOL_SPAN_REGEXP>
    <EOL_SPAN_REGEXP TYPE="LITERAL1" HASH_CHAR="|" AT_LINE_START="TRUE" MATCH_TYPE="CONTEXT">(?:\| )++(?=\+)</EOL_SPAN_REGEXP>
    <EOL_SPAN_REGEXP TYPE="LITERAL2" HASH_CHAR="|" AT_LINE_START="TRUE" MATCH_TYPE="CONTEXT">(?:\| )++(?=-)</EOL_SPAN_REGEXP>
    <!-- The end of a line of a diffstat. -->
    <EOL_SPAN_REGEXP TYPE="NULL" HASH_CHAR="|" AT_WORD_START="TRUE" DELEGATE="STAT">\|(?= ++\d++ [+-]*+$)</EOL_SPAN_REGEXP>
    <SEQ_REGEXP TYPE="KEYWORD2" HASH_CHARS="DNT" AT_LINE_START="TRUE">(?:Notes|Tagger|Date):</SEQ_REGEXP>
  </RULES>

  <!-- From a commit's name to its subject. -->
  <RULES SET="HEADERS" IGNORE_CASE="FALSE">
    <SEQ_REGEXP TYPE="KEYWORD4" HASH_CHARS=" S|" AT_LINE_START="TRUE" DELEGATE="MAIN">(?:\| )*+    .*|Subject: .*</SEQ_REGEXP>
    <EOL_SPAN_REGEXP TYPE="NULL" AT_WORD_START="TRUE" MATCH_TYPE="KEYWORD2" DELEGATE="HEADER_VALUE">[A-Z][A-Za-z]{1,15}+:</EOL_SPAN_REGEXP>
    <SEQ_REGEXP TYPE="LITERAL3" HASH_CHARS="0123456789ABCDEF" AT_WORD_START="TRUE">[\da-f]{7,64}+(?!\S)</SEQ_REGEXP>
    <SPAN TYPE="LABEL" MATCH_TYPE="CONTEXT" NO_LINE_BREAK="TRUE">
      <BEGIN>(</BEGIN>
      <END>)</END>
    </SPAN>
    <IMPORT DELEGATE="MAIN"/>
  </RULES>

  <RULES SET="HEADER_VALUE" IGNORE_CASE="FALSE">
    <SEQ_REGEXP TYPE="LITERAL4" HASH_CHAR="&lt;">&lt;[^&lt;&gt;]*&gt;</SEQ_REGEXP>
  </RULES>

  <RULES SET="ONE_LINE" IGNORE_CASE="FALSE">
    <SEQ_REGEXP TYPE="LABEL" HASH_CHAR=" "> \((?:HEAD|tag: |origin/)[^()]*\)</SEQ_REGEXP>
  </RULES>

  <RULES SET="STAT" IGNORE_CASE="FALSE" HIGHLIGHT_DIGITS="TRUE">
    <SEQ TYPE="LITERAL1">+</SEQ>
    <SEQ TYPE="LITERAL2">-</SEQ>
  </RULES>
</MODE>
