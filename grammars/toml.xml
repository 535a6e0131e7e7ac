<?xml version="1.0"?>
<!-- TOML 1.1.
     SPDX-License-Identifier: MIT OR Apache-2.0 -->
<!DOCTYPE MODE SYSTEM "xmode.dtd">
<MODE>
  <PROPS>
    <PROPERTY NAME="lineComment" VALUE="#"/>
    <PROPERTY NAME="rubricate.kind.LITERAL4" VALUE="string.escape"/>
    <PROPERTY NAME="rubricate.kind.LABEL" VALUE="property"/>
    <PROPERTY NAME="rubricate.allow" VALUE="unbounded-nesting"/>
  </PROPS>

  <RULES IGNORE_CASE="FALSE">
    <EOL_SPAN TYPE="COMMENT1">#</EOL_SPAN>
    <SPAN_REGEXP TYPE="MARKUP" HASH_CHAR="[" NO_LINE_BREAK="TRUE" DELEGATE="TABLE_NAME">
      <BEGIN>\[\[?</BEGIN>
      <END REGEXP="TRUE">\]\]?</END>
    </SPAN_REGEXP>
    <EOL_SPAN TYPE="OPERATOR" DELEGATE="VALUE">=</EOL_SPAN>
    <SPAN TYPE="LABEL" ESCAPE="\" NO_LINE_BREAK="TRUE">
      <BEGIN>"</BEGIN>
      <END>"</END>
    </SPAN>
    <SPAN TYPE="LABEL" NO_LINE_BREAK="TRUE">
      <BEGIN>'</BEGIN>
      <END>'</END>
    </SPAN>
    <SEQ_REGEXP TYPE="LABEL" AT_WORD_START="TRUE">[\w-]+</SEQ_REGEXP>
  </RULES>

  <RULES SET="TABLE_NAME" IGNORE_CASE="FALSE" DEFAULT="MARKUP">
    <SPAN TYPE="MARKUP" ESCAPE="\" NO_LINE_BREAK="TRUE">
      <BEGIN>"</BEGIN>
      <END>"</END>
    </SPAN>
    <SPAN TYPE="MARKUP" NO_LINE_BREAK="TRUE">
      <BEGIN>'</BEGIN>
      <END>'</END>
    </SPAN>
  </RULES>

  <!-- A value ends with its line, unless a bracket or a multi-line string is open. -->
  <RULES SET="VALUE" IGNORE_CASE="FALSE" NO_WORD_SEP="_-.">
    <EOL_SPAN TYPE="COMMENT1">#</EOL_SPAN>
    <SPAN_REGEXP TYPE="LITERAL1" HASH_CHAR="&quot;" DELEGATE="STRING">
      <BEGIN>"""</BEGIN>
      <END REGEXP="TRUE">"{3,5}</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="LITERAL1" HASH_CHAR="'">
      <BEGIN>'''</BEGIN>
      <END REGEXP="TRUE">'{3,5}</END>
    </SPAN_REGEXP>
    <SPAN TYPE="LITERAL1" NO_LINE_BREAK="TRUE" DELEGATE="STRING">
      <BEGIN>"</BEGIN>
      <END>"</END>
    </SPAN>
    <SPAN TYPE="LITERAL1" NO_LINE_BREAK="TRUE">
      <BEGIN>'</BEGIN>
      <END>'</END>
    </SPAN>
    <SPAN TYPE="NULL" DELEGATE="VALUE">
      <BEGIN>[</BEGIN>
      <END>]</END>
    </SPAN>
    <SPAN TYPE="NULL" DELEGATE="VALUE">
      <BEGIN>{</BEGIN>
      <END>}</END>
    </SPAN>
    <!-- Numbers, dates and times. -->
    <SEQ_REGEXP TYPE="DIGIT" HASH_CHARS="+-0123456789" AT_WORD_START="TRUE">[+-]?\d[\w.:+-]*|[+-](?:inf|nan)</SEQ_REGEXP>
    <!-- A key of an inline table. -->
    <SEQ_REGEXP TYPE="LABEL" AT_WORD_START="TRUE">[\w.-]{1,200}(?=\s*=)</SEQ_REGEXP>
    <SEQ TYPE="OPERATOR">=</SEQ>
    <KEYWORDS>
      <LITERAL2>true</LITERAL2>
      <LITERAL2>false</LITERAL2>

      <DIGIT>inf</DIGIT>
      <DIGIT>nan</DIGIT>
    </KEYWORDS>
  </RULES>

  <RULES SET="STRING" IGNORE_CASE="FALSE" DEFAULT="LITERAL1">
    <SEQ_REGEXP TYPE="LITERAL4" HASH_CHAR="\">\\(?:x[0-9a-fA-F]{2}|u[0-9a-fA-F]{4}|U[0-9a-fA-F]{8}|.)?</SEQ_REGEXP>
  </RULES>
</MODE>
