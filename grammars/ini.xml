<?xml version="1.0"?>
<!-- INI files: sections, keys and values.
     SPDX-License-Identifier: MIT OR Apache-2.0 -->
<!DOCTYPE MODE SYSTEM "xmode.dtd">
<MODE>
  <PROPS>
    <PROPERTY NAME="lineComment" VALUE=";"/>
    <PROPERTY NAME="rubricate.aliases" VALUE="cfg dosini desktop systemd gitconfig editorconfig"/>
    <PROPERTY NAME="rubricate.kind.LABEL" VALUE="property"/>
  </PROPS>

  <RULES IGNORE_CASE="FALSE">
    <EOL_SPAN TYPE="COMMENT1" AT_WORD_START="TRUE">;</EOL_SPAN>
    <EOL_SPAN TYPE="COMMENT1" AT_WORD_START="TRUE">#</EOL_SPAN>
    <SPAN TYPE="MARKUP" AT_WHITESPACE_END="TRUE" NO_LINE_BREAK="TRUE">
      <BEGIN>[</BEGIN>
      <END>]</END>
    </SPAN>
    <EOL_SPAN TYPE="OPERATOR" DELEGATE="VALUE">=</EOL_SPAN>
    <EOL_SPAN TYPE="OPERATOR" DELEGATE="VALUE">:</EOL_SPAN>
    <SEQ_REGEXP TYPE="LABEL" AT_WHITESPACE_END="TRUE">[^\s=:](?:[^\s=:]|\s++(?![=:]))*+(?=\s*[=:])</SEQ_REGEXP>
  </RULES>

  <RULES SET="VALUE" IGNORE_CASE="FALSE" DEFAULT="LITERAL1">
    <!-- Most dialects allow a comment after a value if blanks stand round its marker. -->
    <EOL_SPAN_REGEXP TYPE="COMMENT1" HASH_CHARS=" &#9;">\s[;#]\s</EOL_SPAN_REGEXP>
    <SPAN TYPE="LITERAL1" ESCAPE="\" NO_LINE_BREAK="TRUE">
      <BEGIN>"</BEGIN>
      <END>"</END>
    </SPAN>
  </RULES>
</MODE>
