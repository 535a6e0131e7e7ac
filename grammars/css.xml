<?xml version="1.0"?>
<!-- CSS, with nested rules.
     SPDX-License-Identifier: MIT OR Apache-2.0 -->
<!DOCTYPE MODE SYSTEM "xmode.dtd" [
  <!ENTITY comment "/\*(?:[^*]|\*(?!/))*+\*/">
  <!-- Blocks are not counted. A name and a colon begin a declaration, unless the rest could be a pseudo-class. -->
  <!ENTITY property "[\w-]{1,200}+(?=(?:\s|&comment;)*+:(?:\s|$|url\(|(?:&comment;|/(?!\*)|[^:;{}/])*+[;}]))">
  <!ENTITY style-end "&lt;/(?i:style)(?![^\s/&gt;])">
]>
<MODE>
  <PROPS>
    <PROPERTY NAME="commentStart" VALUE="/*"/>
    <PROPERTY NAME="commentEnd" VALUE="*/"/>
    <PROPERTY NAME="rubricate.kind.LITERAL2" VALUE="constant"/>
    <PROPERTY NAME="rubricate.kind.LITERAL3" VALUE="attribute"/>
    <PROPERTY NAME="rubricate.kind.LITERAL4" VALUE="string.escape"/>
    <PROPERTY NAME="rubricate.kind.LABEL" VALUE="property"/>
    <PROPERTY NAME="rubricate.kind.KEYWORD3" VALUE="variable"/>
    <!-- A declaration is known by reading on to its end. Only the mode "html" uses the sets at the bottom. -->
    <PROPERTY NAME="rubricate.allow" VALUE="slow-pattern unreachable-set"/>
  </PROPS>

  <RULES IGNORE_CASE="TRUE" NO_WORD_SEP="_-">
    <SPAN_REGEXP TYPE="KEYWORD2" HASH_CHAR="@" DELEGATE="PRELUDE">
      <BEGIN>@[\w-]+</BEGIN>
      <END REGEXP="TRUE">(?=[;{}]|&lt;/)</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="LABEL" AT_WORD_START="TRUE" DELEGATE="VALUE">
      <BEGIN>&property;</BEGIN>
      <END REGEXP="TRUE">(?=[;{}]|&lt;/)</END>
    </SPAN_REGEXP>
    <SPAN TYPE="NULL" NO_LINE_BREAK="TRUE" DELEGATE="ATTRIBUTE">
      <BEGIN>[</BEGIN>
      <END>]</END>
    </SPAN>
    <IMPORT DELEGATE="COMMENTS_AND_STRINGS"/>
    <IMPORT DELEGATE="SELECTORS"/>
  </RULES>

  <RULES SET="SELECTORS" IGNORE_CASE="TRUE">
    <SEQ_REGEXP TYPE="DIGIT" HASH_CHARS="0123456789" AT_WORD_START="TRUE">\d[\d.]*%?</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="LITERAL3" HASH_CHAR=".">\.(?:[\w-]|[^\x00-\x7F]|\\.)+</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="LITERAL3" HASH_CHAR="#">#(?:[\w-]|[^\x00-\x7F]|\\.)+</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="KEYWORD4" HASH_CHAR=":">::?[\w-]+</SEQ_REGEXP>
    <SEQ TYPE="OPERATOR">&gt;</SEQ>
    <SEQ TYPE="OPERATOR">+</SEQ>
    <SEQ TYPE="OPERATOR">~</SEQ>
    <SEQ TYPE="OPERATOR">*</SEQ>
    <SEQ TYPE="OPERATOR">&amp;</SEQ>
    <SEQ_REGEXP TYPE="MARKUP" AT_WORD_START="TRUE">[\w-]+</SEQ_REGEXP>
  </RULES>

  <RULES SET="COMMENTS_AND_STRINGS" IGNORE_CASE="FALSE">
    <SPAN TYPE="COMMENT1">
      <BEGIN>/*</BEGIN>
      <END>*/</END>
    </SPAN>
    <SPAN TYPE="LITERAL1" NO_LINE_BREAK="TRUE" DELEGATE="STRING">
      <BEGIN>"</BEGIN>
      <END>"</END>
    </SPAN>
    <SPAN TYPE="LITERAL1" NO_LINE_BREAK="TRUE" DELEGATE="STRING">
      <BEGIN>'</BEGIN>
      <END>'</END>
    </SPAN>
  </RULES>

  <RULES SET="STRING" IGNORE_CASE="FALSE" DEFAULT="LITERAL1">
    <!-- A span that is open at the end of a line keeps the one around it open. This one closes, on no text,
         as the next line begins. -->
    <SPAN_REGEXP TYPE="LITERAL4" HASH_CHAR="\">
      <BEGIN>\\$</BEGIN>
      <END REGEXP="TRUE" AT_LINE_START="TRUE">^</END>
    </SPAN_REGEXP>
    <SEQ_REGEXP TYPE="LITERAL4" HASH_CHAR="\">\\(?:[0-9a-fA-F]{1,6}|.)</SEQ_REGEXP>
  </RULES>

  <RULES SET="ATTRIBUTE" IGNORE_CASE="FALSE" DEFAULT="LITERAL3">
    <IMPORT DELEGATE="COMMENTS_AND_STRINGS"/>
    <IMPORT DELEGATE="MATCHERS"/>
  </RULES>

  <RULES SET="MATCHERS" IGNORE_CASE="FALSE">
    <SEQ TYPE="OPERATOR">=</SEQ>
    <SEQ TYPE="OPERATOR">~</SEQ>
    <SEQ TYPE="OPERATOR">|</SEQ>
    <SEQ TYPE="OPERATOR">^</SEQ>
    <SEQ TYPE="OPERATOR">$</SEQ>
    <SEQ TYPE="OPERATOR">*</SEQ>
  </RULES>

  <!-- What follows an at-keyword. -->
  <RULES SET="PRELUDE" IGNORE_CASE="TRUE" NO_WORD_SEP="_-">
    <IMPORT DELEGATE="CONDITIONS"/>
    <IMPORT DELEGATE="VALUE"/>
  </RULES>

  <RULES SET="CONDITIONS" IGNORE_CASE="TRUE">
    <MARK_PREVIOUS TYPE="LABEL" MATCH_TYPE="CONTEXT">:</MARK_PREVIOUS>
    <KEYWORDS>
      <KEYWORD1>and</KEYWORD1>
      <KEYWORD1>not</KEYWORD1>
      <KEYWORD1>only</KEYWORD1>
      <KEYWORD1>or</KEYWORD1>
    </KEYWORDS>
  </RULES>

  <!-- Comments are imported first, or the operator "/" would hide them. -->
  <RULES SET="VALUE" IGNORE_CASE="TRUE" NO_WORD_SEP="_-">
    <IMPORT DELEGATE="COMMENTS_AND_STRINGS"/>
    <IMPORT DELEGATE="TERMS"/>
  </RULES>

  <RULES SET="TERMS" IGNORE_CASE="TRUE">
    <SPAN_REGEXP TYPE="LITERAL1" HASH_CHAR="U" AT_WORD_START="TRUE" MATCH_TYPE="FUNCTION" NO_LINE_BREAK="TRUE" DELEGATE="URL">
      <BEGIN>url(?=\(\s*[^\s"'])</BEGIN>
      <END REGEXP="TRUE">(?=\)|&style-end;)</END>
    </SPAN_REGEXP>
    <SEQ_REGEXP TYPE="KEYWORD3" HASH_CHAR="-" AT_WORD_START="TRUE">--[\w-]+</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="DIGIT" HASH_CHARS="+-.0123456789" AT_WORD_START="TRUE">[+-]?(?:\d+(?:\.\d+)?|\.\d+)(?:e[+-]?\d+)?(?:%|[a-z]*)</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="LITERAL2" HASH_CHAR="#">#[\da-f]+</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="KEYWORD1" HASH_CHAR="!">!\s*important</SEQ_REGEXP>
    <MARK_PREVIOUS TYPE="FUNCTION" MATCH_TYPE="CONTEXT">(</MARK_PREVIOUS>
    <SEQ TYPE="OPERATOR">+</SEQ>
    <SEQ TYPE="OPERATOR">*</SEQ>
    <SEQ TYPE="OPERATOR">/</SEQ>
    <SEQ TYPE="OPERATOR">&lt;</SEQ>
    <SEQ TYPE="OPERATOR">&gt;</SEQ>
    <SEQ TYPE="OPERATOR">=</SEQ>
    <SEQ_REGEXP TYPE="NULL" HASH_CHAR="\">\\[^&lt;]</SEQ_REGEXP>
    <KEYWORDS>
      <LITERAL2>auto</LITERAL2>
      <LITERAL2>currentcolor</LITERAL2>
      <LITERAL2>inherit</LITERAL2>
      <LITERAL2>initial</LITERAL2>
      <LITERAL2>none</LITERAL2>
      <LITERAL2>revert</LITERAL2>
      <LITERAL2>revert-layer</LITERAL2>
      <LITERAL2>transparent</LITERAL2>
      <LITERAL2>unset</LITERAL2>
    </KEYWORDS>
  </RULES>

  <RULES SET="URL" IGNORE_CASE="FALSE" DEFAULT="LITERAL1">
    <SEQ TYPE="NULL">(</SEQ>
    <SEQ_REGEXP TYPE="LITERAL4" HASH_CHAR="\">\\.</SEQ_REGEXP>
  </RULES>

  <!-- CSS in a style element, which the end tag ends wherever it stands. An open span hides the END of the
       element, so each span above is written again here, to end before that tag too. -->
  <RULES SET="IN_HTML" IGNORE_CASE="TRUE" NO_WORD_SEP="_-">
    <SPAN_REGEXP TYPE="KEYWORD2" HASH_CHAR="@" DELEGATE="HTML_PRELUDE">
      <BEGIN>@[\w-]+</BEGIN>
      <END REGEXP="TRUE">(?=[;{}]|&lt;/)</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="LABEL" AT_WORD_START="TRUE" DELEGATE="HTML_VALUE">
      <BEGIN>&property;</BEGIN>
      <END REGEXP="TRUE">(?=[;{}]|&lt;/)</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="NULL" HASH_CHAR="[" NO_LINE_BREAK="TRUE" DELEGATE="HTML_ATTRIBUTE">
      <BEGIN>\[</BEGIN>
      <END REGEXP="TRUE">\]|(?=&style-end;)</END>
    </SPAN_REGEXP>
    <IMPORT DELEGATE="HTML_COMMENTS_AND_STRINGS"/>
    <IMPORT DELEGATE="SELECTORS"/>
  </RULES>

  <RULES SET="HTML_COMMENTS_AND_STRINGS" IGNORE_CASE="FALSE">
    <SPAN_REGEXP TYPE="COMMENT1" HASH_CHAR="/">
      <BEGIN>/\*</BEGIN>
      <END REGEXP="TRUE">\*/|(?=&style-end;)</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="LITERAL1" HASH_CHAR="&quot;" NO_LINE_BREAK="TRUE" DELEGATE="HTML_STRING">
      <BEGIN>"</BEGIN>
      <END REGEXP="TRUE">"|(?=&style-end;)</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="LITERAL1" HASH_CHAR="'" NO_LINE_BREAK="TRUE" DELEGATE="HTML_STRING">
      <BEGIN>'</BEGIN>
      <END REGEXP="TRUE">'|(?=&style-end;)</END>
    </SPAN_REGEXP>
  </RULES>

  <RULES SET="HTML_STRING" IGNORE_CASE="FALSE" DEFAULT="LITERAL1">
    <SEQ_REGEXP TYPE="LITERAL1" HASH_CHAR="\">\\(?=&style-end;)</SEQ_REGEXP>
    <IMPORT DELEGATE="STRING"/>
  </RULES>

  <RULES SET="HTML_ATTRIBUTE" IGNORE_CASE="FALSE" DEFAULT="LITERAL3">
    <IMPORT DELEGATE="HTML_COMMENTS_AND_STRINGS"/>
    <IMPORT DELEGATE="MATCHERS"/>
  </RULES>

  <RULES SET="HTML_PRELUDE" IGNORE_CASE="TRUE" NO_WORD_SEP="_-">
    <IMPORT DELEGATE="CONDITIONS"/>
    <IMPORT DELEGATE="HTML_VALUE"/>
  </RULES>

  <RULES SET="HTML_VALUE" IGNORE_CASE="TRUE" NO_WORD_SEP="_-">
    <IMPORT DELEGATE="HTML_COMMENTS_AND_STRINGS"/>
    <IMPORT DELEGATE="TERMS"/>
  </RULES>
</MODE>
