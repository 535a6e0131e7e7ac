<?xml version="1.0"?>
<!-- HTML, with the modes "css" and "javascript" in its style and script elements.
     SPDX-License-Identifier: MIT OR Apache-2.0 -->
<!DOCTYPE MODE SYSTEM "xmode.dtd" [
  <!ENTITY script-end "&lt;/(?i:script)(?![^\s/&gt;])">
  <!ENTITY rest-of-end-tag "(?![^\s/&gt;])(?:[^&lt;&gt;]*&gt;)?">
]>
<MODE>
  <PROPS>
    <PROPERTY NAME="commentStart" VALUE="&lt;!--"/>
    <PROPERTY NAME="commentEnd" VALUE="--&gt;"/>
    <PROPERTY NAME="rubricate.aliases" VALUE="htm xhtml"/>
    <PROPERTY NAME="rubricate.kind.LABEL" VALUE="attribute"/>
    <PROPERTY NAME="rubricate.kind.KEYWORD4" VALUE="variable"/>
    <PROPERTY NAME="rubricate.kind.LITERAL4" VALUE="string.escape"/>
    <PROPERTY NAME="rubricate.allow" VALUE="unbounded-nesting slow-pattern"/>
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
      <END REGEXP="TRUE">&lt;/script&rest-of-end-tag;</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="MARKUP" HASH_CHAR="&lt;" DELEGATE="STYLE_TAG">
      <BEGIN>&lt;style(?![\w-])</BEGIN>
      <END REGEXP="TRUE">&lt;/style&rest-of-end-tag;</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="MARKUP" HASH_CHAR="&lt;" DELEGATE="TEXT_TAG">
      <BEGIN>&lt;textarea(?![\w-])</BEGIN>
      <END REGEXP="TRUE">&lt;/textarea&rest-of-end-tag;</END>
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

  <!-- The end tag ends a script wherever it stands. An open span hides the END of the element, so each span of
       JavaScript is written again here, to end before that tag too. -->
  <RULES SET="SCRIPT" IGNORE_CASE="FALSE" NO_WORD_SEP="_$#" DEFAULT="KEYWORD4">
    <SPAN_REGEXP TYPE="COMMENT3" HASH_CHAR="/">
      <BEGIN>/\*\*(?!/)</BEGIN>
      <END REGEXP="TRUE">\*/|(?=&script-end;)</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="COMMENT1" HASH_CHAR="/">
      <BEGIN>/\*</BEGIN>
      <END REGEXP="TRUE">\*/|(?=&script-end;)</END>
    </SPAN_REGEXP>
    <SEQ_REGEXP TYPE="COMMENT2" HASH_CHAR="//">//(?:(?!&script-end;).)*+</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="COMMENT2" HASH_CHAR="&lt;!--">&lt;!--(?:(?!&script-end;).)*+</SEQ_REGEXP>
    <!-- This slash would open a regex that runs into the end tag. -->
    <SEQ_REGEXP TYPE="OPERATOR" HASH_CHAR="/">/(?=(?:[^/\\]|\\.)*?\\?&script-end;)</SEQ_REGEXP>
    <SPAN_REGEXP TYPE="LITERAL1" HASH_CHAR="&quot;" NO_LINE_BREAK="TRUE" DELEGATE="SCRIPT_STRING">
      <BEGIN>"</BEGIN>
      <END REGEXP="TRUE">"|(?=&script-end;)</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="LITERAL1" HASH_CHAR="'" NO_LINE_BREAK="TRUE" DELEGATE="SCRIPT_STRING">
      <BEGIN>'</BEGIN>
      <END REGEXP="TRUE">'|(?=&script-end;)</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="LITERAL1" HASH_CHAR="`" DELEGATE="SCRIPT_TEMPLATE">
      <BEGIN>`</BEGIN>
      <END REGEXP="TRUE">`|(?=&script-end;)</END>
    </SPAN_REGEXP>
    <IMPORT DELEGATE="javascript::WORDS"/>
  </RULES>

  <RULES SET="SCRIPT_STRING" IGNORE_CASE="FALSE" DEFAULT="LITERAL1">
    <SEQ_REGEXP TYPE="LITERAL1" HASH_CHAR="\">\\(?=&script-end;)</SEQ_REGEXP>
    <IMPORT DELEGATE="ecmascript::STRING"/>
  </RULES>

  <RULES SET="SCRIPT_TEMPLATE" IGNORE_CASE="FALSE" DEFAULT="LITERAL1">
    <SPAN_REGEXP TYPE="LITERAL4" HASH_CHAR="$" DELEGATE="SCRIPT_BRACED">
      <BEGIN>\$\{</BEGIN>
      <END REGEXP="TRUE">\}|(?=&script-end;)</END>
    </SPAN_REGEXP>
    <IMPORT DELEGATE="SCRIPT_STRING"/>
  </RULES>

  <RULES SET="SCRIPT_BRACED" IGNORE_CASE="FALSE" NO_WORD_SEP="_$#" DEFAULT="KEYWORD4">
    <SPAN_REGEXP TYPE="NULL" HASH_CHAR="{" DELEGATE="SCRIPT_BRACED">
      <BEGIN>\{</BEGIN>
      <END REGEXP="TRUE">\}|(?=&script-end;)</END>
    </SPAN_REGEXP>
    <IMPORT DELEGATE="SCRIPT"/>
  </RULES>

  <RULES SET="STYLE_TAG" IGNORE_CASE="FALSE" DEFAULT="LABEL">
    <SEQ TYPE="MARKUP" DELEGATE="css::IN_HTML">&gt;</SEQ>
    <IMPORT DELEGATE="TAG"/>
  </RULES>

  <RULES SET="TEXT_TAG" IGNORE_CASE="FALSE" DEFAULT="LABEL">
    <SEQ TYPE="MARKUP" DELEGATE="TEXT">&gt;</SEQ>
    <IMPORT DELEGATE="TAG"/>
  </RULES>

  <RULES SET="TEXT" IGNORE_CASE="FALSE"/>
</MODE>
