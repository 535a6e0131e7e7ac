<?xml version="1.0"?>
<!-- Java's properties files, as java.util.Properties reads them.
     SPDX-License-Identifier: MIT OR Apache-2.0 -->
<!DOCTYPE MODE SYSTEM "xmode.dtd">
<MODE>
  <PROPS>
    <PROPERTY NAME="lineComment" VALUE="#"/>
    <PROPERTY NAME="rubricate.kind.LABEL" VALUE="property"/>
    <PROPERTY NAME="rubricate.kind.LITERAL4" VALUE="string.escape"/>
  </PROPS>

  <RULES IGNORE_CASE="FALSE">
    <EOL_SPAN TYPE="COMMENT1">#</EOL_SPAN>
    <EOL_SPAN TYPE="COMMENT1">!</EOL_SPAN>
    <EOL_SPAN_REGEXP TYPE="OPERATOR" HASH_CHARS="=:" DELEGATE="VALUE">[=:]</EOL_SPAN_REGEXP>
    <EOL_SPAN_REGEXP TYPE="LABEL" DELEGATE="KEY">[^\s\\]|\\.</EOL_SPAN_REGEXP>
  </RULES>

  <!-- A key ends at "=", ":" or a blank, unless that is escaped or indents a continued line. -->
  <RULES SET="KEY" IGNORE_CASE="FALSE" DEFAULT="LABEL">
    <SEQ_REGEXP TYPE="LABEL" HASH_CHAR="\">\\.</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="OPERATOR" HASH_CHARS="=:" DELEGATE="VALUE">[=:]</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="NULL" AT_LINE_START="TRUE">\s+</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="NULL">\s{1,200}+(?=[=:])</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="NULL" DELEGATE="VALUE">\s+</SEQ_REGEXP>
    <IMPORT DELEGATE="CONTINUATION"/>
  </RULES>

  <RULES SET="VALUE" IGNORE_CASE="FALSE" DEFAULT="LITERAL1">
    <SEQ_REGEXP TYPE="LITERAL4" HASH_CHAR="\">\\(?:u[0-9a-fA-F]{4}|.)</SEQ_REGEXP>
    <!-- An empty line after the backslash continues nothing. Each end of a line closes one NO_WORD_BREAK span, so
         two are opened here: one for this line's end, and one for that of an empty line. -->
    <SPAN_REGEXP TYPE="LITERAL1" NO_WORD_BREAK="TRUE" DELEGATE="LAST_BACKSLASH">
      <BEGIN>[^\\](?=\\$)</BEGIN>
      <END REGEXP="TRUE" AT_LINE_START="TRUE">^</END>
    </SPAN_REGEXP>
    <IMPORT DELEGATE="CONTINUATION"/>
  </RULES>

  <RULES SET="CONTINUATION" IGNORE_CASE="FALSE">
    <!-- A span that is open at the end of a line keeps the one around it open. This one closes, on no text,
         as the next line begins. -->
    <SPAN_REGEXP TYPE="LITERAL4" HASH_CHAR="\">
      <BEGIN>\\$</BEGIN>
      <END REGEXP="TRUE" AT_LINE_START="TRUE">^</END>
    </SPAN_REGEXP>
  </RULES>

  <RULES SET="LAST_BACKSLASH" IGNORE_CASE="FALSE">
    <SPAN_REGEXP TYPE="LITERAL4" HASH_CHAR="\" NO_WORD_BREAK="TRUE">
      <BEGIN>\\</BEGIN>
      <END REGEXP="TRUE">^</END>
    </SPAN_REGEXP>
  </RULES>
</MODE>
