<?xml version="1.0"?>
<!-- The text of Markdown and its fenced blocks, for the mode "markdown". A file gives each style one kind, and that
     mode needs other kinds for lists and front matter.
     SPDX-License-Identifier: MIT OR Apache-2.0 -->
<!DOCTYPE MODE SYSTEM "xmode.dtd" [
  <!-- An opening fence. The group holds the marks that the closing one must repeat. -->
  <!ENTITY fence "(`{3,30}+(?=`*+[^`]*+$)|~{3,30}+).*">
]>
<MODE>
  <PROPS>
    <PROPERTY NAME="rubricate.kind.KEYWORD1" VALUE="markup.heading"/>
    <PROPERTY NAME="rubricate.kind.KEYWORD2" VALUE="markup.emphasis"/>
    <PROPERTY NAME="rubricate.kind.KEYWORD3" VALUE="markup.strong"/>
    <PROPERTY NAME="rubricate.kind.LITERAL1" VALUE="markup.code"/>
    <PROPERTY NAME="rubricate.kind.LITERAL4" VALUE="string.escape"/>
    <PROPERTY NAME="rubricate.kind.LABEL" VALUE="markup.link"/>
    <!-- A comment is read to the end of its line. Only the mode "markdown" uses some sets. -->
    <PROPERTY NAME="rubricate.allow" VALUE="slow-pattern unreachable-set"/>
  </PROPS>

  <RULES IGNORE_CASE="FALSE">
    <SEQ_REGEXP TYPE="LITERAL4" HASH_CHAR="\">\\\p{Punct}</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="LITERAL4" HASH_CHAR="&amp;">&amp;#?\w+;</SEQ_REGEXP>
    <SPAN_REGEXP TYPE="LITERAL1" HASH_CHAR="`" NO_LINE_BREAK="TRUE" DELEGATE="CODE">
      <BEGIN>(`+)</BEGIN>
      <END REGEXP="TRUE">$1(?!`)</END>
    </SPAN_REGEXP>
    <SEQ_REGEXP TYPE="KEYWORD3" HASH_CHAR="*">\*\*\*[^\s*][^*]*\*\*\*|\*\*[^\s*][^*]*+(?:\*[^*]++\*[^*]*+)?\*\*</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="KEYWORD2" HASH_CHAR="*">\*[^\s*][^*]*\*</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="KEYWORD3" HASH_CHAR="_" AT_WORD_START="TRUE">__[^\s_][^_]*__(?!\w)</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="KEYWORD2" HASH_CHAR="_" AT_WORD_START="TRUE">_[^\s_][^_]*_(?!\w)</SEQ_REGEXP>
    <!-- The text of a link and its target are found apart, so that an image may stand in a link. -->
    <EOL_SPAN_REGEXP TYPE="LABEL" HASH_CHAR="[" AT_WHITESPACE_END="TRUE">\[[^\[\]^]+\]:</EOL_SPAN_REGEXP>
    <SEQ_REGEXP TYPE="LABEL" HASH_CHAR="[">\[\^[\w-]+\]</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="LABEL" HASH_CHARS="![">(?:\[!|!)?\[[^\[\]]*(?=\][(\[])</SEQ_REGEXP>
    <SPAN TYPE="LABEL" NO_LINE_BREAK="TRUE" DELEGATE="TARGET">
      <BEGIN>](</BEGIN>
      <END>)</END>
    </SPAN>
    <SEQ_REGEXP TYPE="LABEL" HASH_CHAR="]">\]\[[^\[\]]*\]</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="LABEL" HASH_CHAR="H" AT_WORD_START="TRUE">https?://(?:[\w/#%&amp;+=@~-]|[^\x00-\x7F]|[.,:;!?](?=[\w/]))*+</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="LABEL" HASH_CHAR="&lt;">&lt;[\w.+-]+[:@][^\s&lt;&gt;]+&gt;</SEQ_REGEXP>
    <SPAN_REGEXP TYPE="COMMENT1" HASH_CHAR="&lt;" NO_LINE_BREAK="TRUE" DELEGATE="COMMENT">
      <BEGIN>&lt;!(?=--)</BEGIN>
      <END>--&gt;</END>
    </SPAN_REGEXP>
    <SEQ_REGEXP TYPE="MARKUP" HASH_CHAR="&lt;">&lt;/?[A-Za-z][^&lt;&gt;]*&gt;</SEQ_REGEXP>
    <SEQ TYPE="OPERATOR">|</SEQ>
  </RULES>

  <RULES SET="TARGET" IGNORE_CASE="FALSE" DEFAULT="LABEL">
    <SPAN TYPE="LABEL" NO_LINE_BREAK="TRUE">
      <BEGIN>(</BEGIN>
      <END>)</END>
    </SPAN>
  </RULES>

  <!-- A run of backquotes of another length does not close the code. -->
  <RULES SET="CODE" IGNORE_CASE="FALSE" DEFAULT="LITERAL1">
    <SEQ_REGEXP TYPE="LITERAL1" HASH_CHAR="`">`+</SEQ_REGEXP>
  </RULES>

  <!-- A comment in a paragraph ends with the paragraph. No rule is tried on an empty line, but the end of every
       line closes one NO_WORD_BREAK span. So each line of the comment opens two. Its own end closes the inner
       one, and the outer one keeps the comment open. If the next line is empty, its end closes that too. -->
  <RULES SET="COMMENT" IGNORE_CASE="FALSE" DEFAULT="COMMENT1">
    <!-- A fence, a list item, a heading or a quotation ends the paragraph too. -->
    <IMPORT DELEGATE="FENCES"/>
    <SEQ_REGEXP TYPE="KEYWORD1" AT_LINE_START="TRUE">(?!.*--&gt;)#{1,6}(?!\S).*</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="NULL" AT_LINE_START="TRUE">(?!.*--&gt;)\s*+(?:[-+*&gt;]|\d++[.)])(?!\S).*</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="COMMENT1">.+?(?=--&gt;)|\s++$</SEQ_REGEXP>
    <SPAN_REGEXP TYPE="COMMENT1" NO_WORD_BREAK="TRUE" DELEGATE="LAST_CHARACTER">
      <BEGIN>.+(?=.$)</BEGIN>
      <END REGEXP="TRUE" AT_LINE_START="TRUE">^</END>
    </SPAN_REGEXP>
  </RULES>

  <RULES SET="LAST_CHARACTER" IGNORE_CASE="FALSE" DEFAULT="COMMENT1">
    <SPAN_REGEXP TYPE="COMMENT1" NO_WORD_BREAK="TRUE">
      <BEGIN>.</BEGIN>
      <END REGEXP="TRUE">^</END>
    </SPAN_REGEXP>
  </RULES>

  <!-- A fenced block is one span. To colour its content, hand it to the language that the fence names. -->
  <RULES SET="FENCES" IGNORE_CASE="FALSE">
    <SPAN_REGEXP TYPE="LITERAL1" HASH_CHARS=" `~" AT_LINE_START="TRUE">
      <BEGIN>( {0,3}+)&fence;</BEGIN>
      <END REGEXP="TRUE" AT_LINE_START="TRUE">(?:$1)?+ {0,3}+$2(?:`*|~*)\s*$</END>
    </SPAN_REGEXP>
    <!-- With more indentation it stands in a list item, or is itself indented code. Either ends before a line that
         is indented four columns less. -->
    <SPAN_REGEXP TYPE="LITERAL1" HASH_CHARS=" &#9;" AT_LINE_START="TRUE">
      <BEGIN>(?: {3}(?=[ \t]))?+([ \t]{1,30}+)[ \t]*+&fence;</BEGIN>
      <END REGEXP="TRUE" AT_LINE_START="TRUE">$1[ \t]{0,6}+$2(?:`*|~*)\s*$|(?!$1)(?=\s*+\S)</END>
    </SPAN_REGEXP>
  </RULES>

  <!-- A fence on the line of a bullet ends with that item at the latest. -->
  <RULES SET="FENCE_AFTER_BULLET" IGNORE_CASE="FALSE">
    <SPAN_REGEXP TYPE="LITERAL1" HASH_CHARS="`~">
      <BEGIN>&fence;</BEGIN>
      <END REGEXP="TRUE" AT_LINE_START="TRUE">(?= ?\S)|\s*+$1(?:`*|~*)\s*$</END>
    </SPAN_REGEXP>
  </RULES>

  <RULES SET="THEMATIC_BREAK" IGNORE_CASE="FALSE">
    <SEQ_REGEXP TYPE="OPERATOR" HASH_CHARS="-*_" AT_WHITESPACE_END="TRUE">(?:[-*_] *){3,}$</SEQ_REGEXP>
  </RULES>
</MODE>
