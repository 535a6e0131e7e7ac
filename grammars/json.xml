<?xml version="1.0"?>
<!-- JSON, and the comments that configuration files add to it.
     SPDX-License-Identifier: MIT OR Apache-2.0 -->
<!DOCTYPE MODE SYSTEM "xmode.dtd">
<MODE>
  <PROPS>
    <PROPERTY NAME="lineComment" VALUE="//"/>
    <PROPERTY NAME="commentStart" VALUE="/*"/>
    <PROPERTY NAME="commentEnd" VALUE="*/"/>
    <PROPERTY NAME="rubricate.aliases" VALUE="jsonc jsonl ndjson"/>
    <PROPERTY NAME="rubricate.kind.LITERAL4" VALUE="string.escape"/>
    <PROPERTY NAME="rubricate.kind.LABEL" VALUE="property"/>
    <!-- A string that turns out to be no key is consumed by the next rule, so it is read only twice. -->
    <PROPERTY NAME="rubricate.allow" VALUE="slow-pattern"/>
  </PROPS>

  <RULES IGNORE_CASE="FALSE">
    <SEQ_REGEXP TYPE="LABEL" HASH_CHAR="&quot;">"(?:[^"\\]|\\.)*+"(?=\s*:)</SEQ_REGEXP>
    <SPAN TYPE="LITERAL1" NO_LINE_BREAK="TRUE" DELEGATE="STRING">
      <BEGIN>"</BEGIN>
      <END>"</END>
    </SPAN>
    <SEQ_REGEXP TYPE="DIGIT" HASH_CHARS="-0123456789" AT_WORD_START="TRUE">-?\d+(?:\.\d+)?(?:[eE][+-]?\d+)?</SEQ_REGEXP>
    <EOL_SPAN TYPE="COMMENT2">//</EOL_SPAN>
    <SPAN TYPE="COMMENT1">
      <BEGIN>/*</BEGIN>
      <END>*/</END>
    </SPAN>
    <KEYWORDS>
      <LITERAL2>true</LITERAL2>
      <LITERAL2>false</LITERAL2>
      <LITERAL2>null</LITERAL2>
    </KEYWORDS>
  </RULES>

  <RULES SET="STRING" IGNORE_CASE="FALSE" DEFAULT="LITERAL1">
    <SEQ_REGEXP TYPE="LITERAL4" HASH_CHAR="\">\\(?:u[0-9a-fA-F]{4}|["\\/bfnrt])</SEQ_REGEXP>
    <SEQ TYPE="INVALID">\</SEQ>
  </RULES>
</MODE>
