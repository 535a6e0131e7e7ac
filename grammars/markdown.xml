<?xml version="1.0"?>
<!-- CommonMark, with the tables and task lists of GitHub.
     SPDX-License-Identifier: MIT OR Apache-2.0 -->
<!DOCTYPE MODE SYSTEM "xmode.dtd">
<MODE>
  <PROPS>
    <PROPERTY NAME="commentStart" VALUE="&lt;!--"/>
    <PROPERTY NAME="commentEnd" VALUE="--&gt;"/>
    <PROPERTY NAME="rubricate.aliases" VALUE="md"/>
    <PROPERTY NAME="rubricate.kind.KEYWORD1" VALUE="markup.heading"/>
    <PROPERTY NAME="rubricate.kind.KEYWORD2" VALUE="markup.emphasis"/>
    <PROPERTY NAME="rubricate.kind.KEYWORD3" VALUE="markup.strong"/>
    <PROPERTY NAME="rubricate.kind.LITERAL1" VALUE="markup.code"/>
    <PROPERTY NAME="rubricate.kind.LITERAL4" VALUE="string.escape"/>
    <PROPERTY NAME="rubricate.kind.LABEL" VALUE="markup.link"/>
    <PROPERTY NAME="rubricate.kind.COMMENT3" VALUE="markup.quote"/>
  </PROPS>

  <RULES IGNORE_CASE="FALSE">
    <!-- A fenced block is one span. To colour its content, hand it to the language that the fence names. -->
    <SPAN_REGEXP TYPE="LITERAL1" HASH_CHARS="`-+*0123456789" AT_WHITESPACE_END="TRUE">
      <BEGIN>(?:(?:[-+*]|\d+[.)]) +)?(```+)[^`]*$</BEGIN>
      <END REGEXP="TRUE" AT_WHITESPACE_END="TRUE">$1`*\s*$</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="LITERAL1" HASH_CHARS="~-+*0123456789" AT_WHITESPACE_END="TRUE">
      <BEGIN>(?:(?:[-+*]|\d+[.)]) +)?(~~~+)</BEGIN>
      <END REGEXP="TRUE" AT_WHITESPACE_END="TRUE">$1[~]*\s*$</END>
    </SPAN_REGEXP>
    <EOL_SPAN_REGEXP TYPE="KEYWORD1" HASH_CHAR="#" AT_WHITESPACE_END="TRUE">#{1,6}(?!\S)</EOL_SPAN_REGEXP>
    <SEQ_REGEXP TYPE="KEYWORD1" HASH_CHAR="=" AT_LINE_START="TRUE">=+\s*$</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="OPERATOR" HASH_CHARS="-*_" AT_WHITESPACE_END="TRUE">(?:[-*_] *){3,}$</SEQ_REGEXP>
    <EOL_SPAN TYPE="COMMENT3" AT_WHITESPACE_END="TRUE">&gt;</EOL_SPAN>
    <SEQ_REGEXP TYPE="OPERATOR" HASH_CHARS="-+*0123456789" AT_WHITESPACE_END="TRUE">(?:[-+*]|\d+[.)])(?: \[[ xX]\])?(?!\S)</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="LITERAL4" HASH_CHAR="\">\\\p{Punct}</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="LITERAL4" HASH_CHAR="&amp;">&amp;#?\w+;</SEQ_REGEXP>
    <SPAN_REGEXP TYPE="LITERAL1" HASH_CHAR="`" NO_LINE_BREAK="TRUE">
      <BEGIN>(`+)</BEGIN>
      <END>$1</END>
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
    <SPAN TYPE="COMMENT1">
      <BEGIN>&lt;!--</BEGIN>
      <END>--&gt;</END>
    </SPAN>
    <SEQ_REGEXP TYPE="MARKUP" HASH_CHAR="&lt;">&lt;/?[A-Za-z][^&lt;&gt;]*&gt;</SEQ_REGEXP>
    <SEQ TYPE="OPERATOR">|</SEQ>
  </RULES>

  <RULES SET="TARGET" IGNORE_CASE="FALSE" DEFAULT="LABEL">
    <SPAN TYPE="LABEL" NO_LINE_BREAK="TRUE">
      <BEGIN>(</BEGIN>
      <END>)</END>
    </SPAN>
  </RULES>
</MODE>
