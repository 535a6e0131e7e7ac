<?xml version="1.0"?>
<!-- HTML, with the modes "css" and "javascript" in its style and script elements.
     SPDX-License-Identifier: MIT OR Apache-2.0 -->
<!DOCTYPE MODE SYSTEM "xmode.dtd">
<MODE>
  <PROPS>
    <PROPERTY NAME="commentStart" VALUE="&lt;!--"/>
    <PROPERTY NAME="commentEnd" VALUE="--&gt;"/>
    <PROPERTY NAME="rubricate.aliases" VALUE="htm xhtml"/>
    <PROPERTY NAME="rubricate.kind.LABEL" VALUE="attribute"/>
  </PROPS>

  <RULES IGNORE_CASE="TRUE">
    <SPAN TYPE="COMMENT1">
      <BEGIN>&lt;!--</BEGIN>
      <END>--&gt;</END>
    </SPAN>
    <SPAN TYPE="LITERAL1" MATCH_TYPE="KEYWORD2">
      <BEGIN>&lt;![CDATA[</BEGIN>
      <END>]]&gt;</END>
    </SPAN>
    <SPAN TYPE="KEYWORD2">
      <BEGIN>&lt;!</BEGIN>
      <END>&gt;</END>
    </SPAN>
    <SPAN TYPE="KEYWORD2">
      <BEGIN>&lt;?</BEGIN>
      <END>&gt;</END>
    </SPAN>
    <!-- Each of these spans a whole element. The ">" of its start tag switches to the rules for the content. -->
    <SPAN_REGEXP TYPE="MARKUP" HASH_CHAR="&lt;" DELEGATE="SCRIPT_TAG">
      <BEGIN>&lt;script(?![\w-]|[^&lt;&gt;]*/&gt;)</BEGIN>
      <END REGEXP="TRUE">&lt;/script\s*&gt;</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="MARKUP" HASH_CHAR="&lt;" DELEGATE="STYLE_TAG">
      <BEGIN>&lt;style(?![\w-])</BEGIN>
      <END REGEXP="TRUE">&lt;/style\s*&gt;</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="MARKUP" HASH_CHAR="&lt;" DELEGATE="TEXT_TAG">
      <BEGIN>&lt;textarea(?![\w-])</BEGIN>
      <END REGEXP="TRUE">&lt;/textarea\s*&gt;</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="MARKUP" HASH_CHAR="&lt;" DELEGATE="TAG">
      <BEGIN>&lt;/?[a-z][^\s&lt;&gt;/]*</BEGIN>
      <END REGEXP="TRUE">/?&gt;</END>
    </SPAN_REGEXP>
    <IMPORT DELEGATE="xml::REFERENCES"/>
  </RULES>

  <RULES SET="TAG" IGNORE_CASE="FALSE" DEFAULT="LABEL">
    <SPAN_REGEXP TYPE="LITERAL1" HASH_CHAR="=" MATCH_TYPE="OPERATOR" NO_LINE_BREAK="TRUE">
      <BEGIN>=\s*(?=[^\s"'&gt;])</BEGIN>
      <END REGEXP="TRUE">(?=[\s&gt;])</END>
    </SPAN_REGEXP>
    <SEQ TYPE="OPERATOR">=</SEQ>
    <SPAN TYPE="LITERAL1" DELEGATE="xml::VALUE">
      <BEGIN>"</BEGIN>
      <END>"</END>
    </SPAN>
    <SPAN TYPE="LITERAL1" DELEGATE="xml::VALUE">
      <BEGIN>'</BEGIN>
      <END>'</END>
    </SPAN>
  </RULES>

  <RULES SET="SCRIPT_TAG" IGNORE_CASE="TRUE" DEFAULT="LABEL">
    <SEQ TYPE="MARKUP" DELEGATE="SCRIPT">&gt;</SEQ>
    <!-- A template or other data is not code. -->
    <SEQ_REGEXP TYPE="LABEL" HASH_CHAR="T" AT_WORD_START="TRUE" DELEGATE="TEXT_TAG">type(?=\s*=\s*["']?text/(?!javascript|ecmascript|babel))</SEQ_REGEXP>
    <IMPORT DELEGATE="TAG"/>
  </RULES>

  <RULES SET="SCRIPT" IGNORE_CASE="FALSE" NO_WORD_SEP="_$#">
    <!-- The end tag also ends a line comment. -->
    <SEQ_REGEXP TYPE="COMMENT2" HASH_CHARS="/&lt;">(?://|&lt;!--)(?:[^&lt;]|&lt;(?!/(?i:script)))*</SEQ_REGEXP>
    <IMPORT DELEGATE="javascript::CODE"/>
  </RULES>

  <RULES SET="STYLE_TAG" IGNORE_CASE="FALSE" DEFAULT="LABEL">
    <SEQ TYPE="MARKUP" DELEGATE="css::MAIN">&gt;</SEQ>
    <IMPORT DELEGATE="TAG"/>
  </RULES>

  <RULES SET="TEXT_TAG" IGNORE_CASE="FALSE" DEFAULT="LABEL">
    <SEQ TYPE="MARKUP" DELEGATE="TEXT">&gt;</SEQ>
    <IMPORT DELEGATE="TAG"/>
  </RULES>

  <RULES SET="TEXT" IGNORE_CASE="FALSE"/>
</MODE>
