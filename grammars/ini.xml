<?xml version="1.0"?>
<!-- INI files: sections, keys and values. A value goes on after a backslash, as in git and systemd, and on lines
     that are indented further than its key, as in Python.
     SPDX-License-Identifier: MIT OR Apache-2.0 -->
<!DOCTYPE MODE SYSTEM "xmode.dtd" [
  <!ENTITY key "[^\s=:;#\[](?:[^\s=:]|\s++(?![=:;#]))*+">
  <!-- A line that is indented no further than group 1, and is neither blank nor a comment. -->
  <!ENTITY dedent "(?!$1[ \t])(?=\s*+[^\s;#])">
]>
<MODE>
  <PROPS>
    <PROPERTY NAME="lineComment" VALUE=";"/>
    <PROPERTY NAME="rubricate.aliases" VALUE="cfg dosini desktop systemd gitconfig editorconfig"/>
    <PROPERTY NAME="rubricate.kind.LABEL" VALUE="property"/>
    <!-- A path is known by reading on to the end of the line. -->
    <PROPERTY NAME="rubricate.allow" VALUE="slow-pattern"/>
  </PROPS>

  <RULES IGNORE_CASE="FALSE">
    <EOL_SPAN TYPE="COMMENT1" AT_WORD_START="TRUE">;</EOL_SPAN>
    <EOL_SPAN TYPE="COMMENT1" AT_WORD_START="TRUE">#</EOL_SPAN>
    <SPAN TYPE="MARKUP" AT_WHITESPACE_END="TRUE" NO_LINE_BREAK="TRUE">
      <BEGIN>[</BEGIN>
      <END>]</END>
    </SPAN>
    <!-- A key whose value begins on the next line. The span starts with the indentation, to capture it. -->
    <SPAN_REGEXP TYPE="LABEL" AT_LINE_START="TRUE" DELEGATE="ENTRY">
      <BEGIN>([ \t]*+)&key;(?=\s*+[=:]\s*+$)</BEGIN>
      <END REGEXP="TRUE" AT_LINE_START="TRUE">&dedent;</END>
    </SPAN_REGEXP>
    <!-- Any other key. git indents keys with a tab, so such a line is no part of the value before it. -->
    <SPAN_REGEXP TYPE="LABEL" AT_LINE_START="TRUE" DELEGATE="ENTRY">
      <BEGIN>([ \t]*+)&key;(?=\s*+[=:])</BEGIN>
      <END REGEXP="TRUE" AT_LINE_START="TRUE">&dedent;|(?=\t++[\w.-]++ *+=(?!=))</END>
    </SPAN_REGEXP>
    <EOL_SPAN TYPE="OPERATOR" DELEGATE="VALUE">=</EOL_SPAN>
    <EOL_SPAN TYPE="OPERATOR" DELEGATE="VALUE">:</EOL_SPAN>
  </RULES>

  <RULES SET="ENTRY" IGNORE_CASE="FALSE">
    <EOL_SPAN TYPE="COMMENT1">;</EOL_SPAN>
    <EOL_SPAN TYPE="COMMENT1">#</EOL_SPAN>
    <EOL_SPAN TYPE="OPERATOR" DELEGATE="VALUE">=</EOL_SPAN>
    <EOL_SPAN TYPE="OPERATOR" DELEGATE="VALUE">:</EOL_SPAN>
    <EOL_SPAN_REGEXP TYPE="NULL" HASH_CHARS=" &#9;" AT_LINE_START="TRUE" DELEGATE="VALUE">[ \t]++(?=[^;#])</EOL_SPAN_REGEXP>
  </RULES>

  <RULES SET="VALUE" IGNORE_CASE="FALSE" DEFAULT="LITERAL1">
    <!-- Most dialects allow a comment after a value if blanks stand round its marker. -->
    <EOL_SPAN_REGEXP TYPE="COMMENT1" HASH_CHARS=" &#9;">\s[;#]\s</EOL_SPAN_REGEXP>
    <SPAN TYPE="LITERAL1" NO_LINE_BREAK="TRUE" DELEGATE="ESCAPES">
      <BEGIN>"</BEGIN>
      <END>"</END>
    </SPAN>
    <!-- The backslash that ends a Windows path, as in C:\ or ..\data\, continues nothing. -->
    <SEQ_REGEXP TYPE="LITERAL1" HASH_CHARS=":\">:\\$|\\++(?:[^\\"]++(?&lt;=\S)\\)++$</SEQ_REGEXP>
    <IMPORT DELEGATE="ESCAPES"/>
  </RULES>

  <RULES SET="ESCAPES" IGNORE_CASE="FALSE" DEFAULT="LITERAL1">
    <SEQ_REGEXP TYPE="LITERAL1" HASH_CHAR="\">\\.</SEQ_REGEXP>
    <!-- A span that is open at the end of a line keeps the one around it open. This one closes, on no text,
         as the next line begins. -->
    <SPAN_REGEXP TYPE="LITERAL1" HASH_CHAR="\">
      <BEGIN>\\$</BEGIN>
      <END REGEXP="TRUE" AT_LINE_START="TRUE">^</END>
    </SPAN_REGEXP>
    <!-- An empty line after the backslash continues nothing. Each end of a line closes one NO_WORD_BREAK span, so
         two are opened here: one for this line's end, and one for that of an empty line. -->
    <SPAN_REGEXP TYPE="LITERAL1" NO_WORD_BREAK="TRUE" DELEGATE="LAST_BACKSLASH">
      <BEGIN>[^\\](?=\\$)</BEGIN>
      <END REGEXP="TRUE" AT_LINE_START="TRUE">^</END>
    </SPAN_REGEXP>
  </RULES>

  <RULES SET="LAST_BACKSLASH" IGNORE_CASE="FALSE">
    <SPAN_REGEXP TYPE="LITERAL1" HASH_CHAR="\" NO_WORD_BREAK="TRUE">
      <BEGIN>\\</BEGIN>
      <END REGEXP="TRUE">^</END>
    </SPAN_REGEXP>
  </RULES>
</MODE>
