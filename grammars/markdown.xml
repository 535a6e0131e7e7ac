<?xml version="1.0"?>
<!-- CommonMark, with front matter and the tables and task lists of GitHub.
     SPDX-License-Identifier: MIT OR Apache-2.0 -->
<!DOCTYPE MODE SYSTEM "xmode.dtd" [
  <!ENTITY heading "#{1,6}(?!\S).*">
  <!ENTITY bullet "(?:[-+*]|\d{1,9}[.)])(?: \[[ xX]\])?(?!\S)">
]>
<MODE>
  <PROPS>
    <PROPERTY NAME="commentStart" VALUE="&lt;!--"/>
    <PROPERTY NAME="commentEnd" VALUE="--&gt;"/>
    <PROPERTY NAME="rubricate.aliases" VALUE="md"/>
    <PROPERTY NAME="rubricate.kind.KEYWORD1" VALUE="markup.heading"/>
    <PROPERTY NAME="rubricate.kind.KEYWORD2" VALUE="keyword.directive"/>
    <PROPERTY NAME="rubricate.kind.LABEL" VALUE="property"/>
    <PROPERTY NAME="rubricate.kind.OPERATOR" VALUE="markup.list"/>
    <PROPERTY NAME="rubricate.kind.COMMENT3" VALUE="markup.quote"/>
    <!-- The rule for scalars never fails after it has read far, but the lint cannot tell. -->
    <PROPERTY NAME="rubricate.allow" VALUE="slow-pattern"/>
  </PROPS>

  <!-- The top of the file, where front matter may stand. The first heading or prose ends it. -->
  <RULES IGNORE_CASE="FALSE">
    <!-- If a line is not like YAML, the dashes were a thematic break after all. -->
    <SPAN_REGEXP TYPE="KEYWORD2" HASH_CHAR="---" AT_LINE_START="TRUE" DELEGATE="FRONT_MATTER">
      <BEGIN>---\s*$</BEGIN>
      <END REGEXP="TRUE" AT_LINE_START="TRUE">(?:---|\.\.\.)\s*$|(?![\s#\]}-]|[^:]++:)</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="KEYWORD2" HASH_CHAR="+++" AT_LINE_START="TRUE" DELEGATE="FRONT_MATTER">
      <BEGIN>\+\+\+\s*$</BEGIN>
      <END REGEXP="TRUE" AT_LINE_START="TRUE">\+\+\+\s*$|(?![\s#\[\]}]|[^=]++=)</END>
    </SPAN_REGEXP>
    <SEQ_REGEXP TYPE="KEYWORD1" HASH_CHAR="#" AT_WHITESPACE_END="TRUE" DELEGATE="BODY">&heading;</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="NULL" DELEGATE="BODY">\w+|\S</SEQ_REGEXP>
    <IMPORT DELEGATE="BODY"/>
  </RULES>

  <RULES SET="BODY" IGNORE_CASE="FALSE">
    <SEQ_REGEXP TYPE="KEYWORD1" HASH_CHAR="#" AT_WHITESPACE_END="TRUE">&heading;</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="KEYWORD1" HASH_CHAR="=" AT_LINE_START="TRUE">=+\s*$</SEQ_REGEXP>
    <EOL_SPAN TYPE="COMMENT3" AT_WHITESPACE_END="TRUE">&gt;</EOL_SPAN>
    <SPAN_REGEXP TYPE="OPERATOR" HASH_CHARS="-+*0123456789" AT_WHITESPACE_END="TRUE" NO_LINE_BREAK="TRUE" DELEGATE="ITEM">
      <BEGIN>(?!(?:[-*_] *){3,}$)&bullet;</BEGIN>
      <END REGEXP="TRUE">(?![ \t&gt;]|&heading;|&bullet;|```|~~~)</END>
    </SPAN_REGEXP>
    <!-- A comment that begins a block may hold empty lines. After four columns of indentation it may be code, so
         the first rule leaves it to the one for comments in a paragraph. -->
    <SEQ_REGEXP TYPE="NULL" HASH_CHARS=" &#9;" AT_LINE_START="TRUE">(?: {4}| {0,3}\t)\s*+(?=&lt;!--)</SEQ_REGEXP>
    <SPAN_REGEXP TYPE="COMMENT1" HASH_CHAR="&lt;" AT_WHITESPACE_END="TRUE">
      <BEGIN>&lt;!(?=--)</BEGIN>
      <END>--&gt;</END>
    </SPAN_REGEXP>
    <IMPORT DELEGATE="markdown-text::FENCES"/>
    <IMPORT DELEGATE="markdown-text::THEMATIC_BREAK"/>
    <IMPORT DELEGATE="markdown-text::MAIN"/>
  </RULES>

  <!-- The blocks that may begin on the line of a bullet. -->
  <RULES SET="ITEM" IGNORE_CASE="FALSE">
    <SEQ_REGEXP TYPE="OPERATOR" HASH_CHARS="-+*0123456789">&bullet;</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="KEYWORD1" HASH_CHAR="#">&heading;</SEQ_REGEXP>
    <EOL_SPAN TYPE="COMMENT3">&gt;</EOL_SPAN>
    <IMPORT DELEGATE="markdown-text::FENCE_AFTER_BULLET"/>
    <IMPORT DELEGATE="markdown-text::MAIN"/>
  </RULES>

  <!-- YAML or TOML, one line at a time, so that nothing in it can stay open. -->
  <RULES SET="FRONT_MATTER" IGNORE_CASE="FALSE">
    <EOL_SPAN TYPE="COMMENT1">#</EOL_SPAN>
    <SEQ_REGEXP TYPE="OPERATOR" HASH_CHAR="-" AT_WHITESPACE_END="TRUE">-(?!\S)</SEQ_REGEXP>
    <EOL_SPAN_REGEXP TYPE="LABEL" AT_WORD_START="TRUE" DELEGATE="FRONT_MATTER_VALUE">[\w."'-]{1,100}+(?=:(?!\S)| ?=)</EOL_SPAN_REGEXP>
    <IMPORT DELEGATE="SCALAR"/>
  </RULES>

  <RULES SET="FRONT_MATTER_VALUE" IGNORE_CASE="FALSE">
    <EOL_SPAN TYPE="COMMENT1">#</EOL_SPAN>
    <SEQ TYPE="NULL">:</SEQ>
    <SEQ TYPE="NULL">=</SEQ>
    <IMPORT DELEGATE="SCALAR"/>
  </RULES>

  <RULES SET="SCALAR" IGNORE_CASE="FALSE">
    <SEQ_REGEXP TYPE="LITERAL1">"(?:[^"\\]|\\.)*+"?|'[^']*+'?|\S(?:\S|\s++(?=[^\s#]))*+</SEQ_REGEXP>
  </RULES>
</MODE>
