<?xml version="1.0"?>
<!-- TypeScript 5, as additions to the modes "ecmascript" and "javascript". The mode "tsx" adds JSX.
     SPDX-License-Identifier: MIT OR Apache-2.0 -->
<!DOCTYPE MODE SYSTEM "xmode.dtd" [
  <!ENTITY no-operator "(?![ \t]*+(?:/(?![/*])|&lt;(?!/)))">
  <!ENTITY parameter-type " *+(?:[A-Z]|(?:any|boolean|number|readonly|string|unknown)\b)[\w$.&lt;&gt;\[\]| ]*+[,)=]">
]>
<MODE>
  <PROPS>
    <PROPERTY NAME="lineComment" VALUE="//"/>
    <PROPERTY NAME="commentStart" VALUE="/*"/>
    <PROPERTY NAME="commentEnd" VALUE="*/"/>
    <PROPERTY NAME="rubricate.aliases" VALUE="ts mts cts"/>
    <PROPERTY NAME="rubricate.kind.MARKUP" VALUE="property"/>
    <PROPERTY NAME="rubricate.kind.KEYWORD4" VALUE="variable"/>
    <PROPERTY NAME="rubricate.kind.LITERAL4" VALUE="string.escape"/>
    <PROPERTY NAME="rubricate.allow" VALUE="unbounded-nesting slow-pattern"/>
  </PROPS>

  <!-- A word that no rule claims is a variable. -->
  <RULES IGNORE_CASE="FALSE" NO_WORD_SEP="_$#" DEFAULT="KEYWORD4">
    <EOL_SPAN TYPE="COMMENT2" AT_LINE_START="TRUE">#!</EOL_SPAN>
    <IMPORT DELEGATE="CODE"/>
  </RULES>

  <RULES SET="CODE" IGNORE_CASE="FALSE">
    <SPAN TYPE="LITERAL1" DELEGATE="TEMPLATE">
      <BEGIN>`</BEGIN>
      <END>`</END>
    </SPAN>
    <IMPORT DELEGATE="ecmascript::COMMENTS"/>
    <IMPORT DELEGATE="ecmascript::STRINGS"/>
    <IMPORT DELEGATE="WORDS"/>
  </RULES>

  <!-- The names and operators of code. TSX imports this set. -->
  <RULES SET="WORDS" IGNORE_CASE="FALSE">
    <!-- These words are common names too, so they count only before another name. -->
    <SEQ_REGEXP TYPE="KEYWORD1" HASH_CHARS="AIMNT" AT_WORD_START="TRUE">(?:accessor|asserts|is|module|namespace|type)(?= +[A-Za-z_${"'])</SEQ_REGEXP>
    <!-- By convention CamelCase is a type, and so is a lone capital. -->
    <SPAN_REGEXP TYPE="KEYWORD3" AT_WORD_START="TRUE" NO_LINE_BREAK="TRUE" DELEGATE="ecmascript::AFTER_OPERAND">
      <BEGIN>(?!NaN\b|Infinity\b)[A-Z](?:[A-Z\d]{0,31}[a-z](?:[\w$]|[^\x00-\x7F])*|[A-Z\d]{0,31}(?=&lt;\w)|(?![\w$(]|[^\x00-\x7F]))</BEGIN>
      <END REGEXP="TRUE">&no-operator;</END>
    </SPAN_REGEXP>
    <!-- MARK_PREVIOUS cannot look ahead, so before each one stands a rule that takes the cases it must not see.
         A name is a function before "<T>(". It is a property before ":" or "?:", unless a type follows and then
         what ends a parameter or a declaration. -->
    <SEQ_REGEXP TYPE="OPERATOR" HASH_CHAR="&lt;">&lt;&lt;|&lt;(?!/|[^()&lt;&gt;;]*+(?:&lt;[^()&lt;&gt;]*+&gt;[^()&lt;&gt;;]*+)*+&gt;\()</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="OPERATOR" HASH_CHAR="&lt;">&lt;/(?=[\w.-]*&gt;)|&lt;(?=/)</SEQ_REGEXP>
    <MARK_PREVIOUS TYPE="FUNCTION" MATCH_TYPE="OPERATOR">&lt;</MARK_PREVIOUS>
    <SEQ_REGEXP TYPE="NULL" HASH_CHAR=":">:(?=&parameter-type;)</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="OPERATOR" HASH_CHAR="?">\?(?!:(?!&parameter-type;))</SEQ_REGEXP>
    <MARK_PREVIOUS TYPE="MARKUP" MATCH_TYPE="OPERATOR">?</MARK_PREVIOUS>
    <IMPORT DELEGATE="javascript::WORDS"/>
    <KEYWORDS>
      <KEYWORD1>abstract</KEYWORD1>
      <KEYWORD1>declare</KEYWORD1>
      <KEYWORD1>enum</KEYWORD1>
      <KEYWORD1>implements</KEYWORD1>
      <KEYWORD1>infer</KEYWORD1>
      <KEYWORD1>interface</KEYWORD1>
      <KEYWORD1>keyof</KEYWORD1>
      <KEYWORD1>override</KEYWORD1>
      <KEYWORD1>private</KEYWORD1>
      <KEYWORD1>protected</KEYWORD1>
      <KEYWORD1>public</KEYWORD1>
      <KEYWORD1>readonly</KEYWORD1>
      <KEYWORD1>satisfies</KEYWORD1>
      <KEYWORD1>unique</KEYWORD1>

      <KEYWORD3>any</KEYWORD3>
      <KEYWORD3>bigint</KEYWORD3>
      <KEYWORD3>boolean</KEYWORD3>
      <KEYWORD3>never</KEYWORD3>
      <KEYWORD3>number</KEYWORD3>
      <KEYWORD3>object</KEYWORD3>
      <KEYWORD3>string</KEYWORD3>
      <KEYWORD3>symbol</KEYWORD3>
      <KEYWORD3>unknown</KEYWORD3>
    </KEYWORDS>
  </RULES>

  <RULES SET="TEMPLATE" IGNORE_CASE="FALSE" DEFAULT="LITERAL1">
    <SPAN TYPE="LITERAL4" DELEGATE="BRACED">
      <BEGIN>${</BEGIN>
      <END>}</END>
    </SPAN>
    <IMPORT DELEGATE="ecmascript::STRING"/>
  </RULES>

  <!-- Code in a template. Braces are counted only here, to find the one that ends it. -->
  <RULES SET="BRACED" IGNORE_CASE="FALSE" NO_WORD_SEP="_$#" DEFAULT="KEYWORD4">
    <IMPORT DELEGATE="BRACES"/>
    <IMPORT DELEGATE="CODE"/>
  </RULES>

  <RULES SET="BRACES" IGNORE_CASE="FALSE">
    <SPAN TYPE="NULL" DELEGATE="BRACED">
      <BEGIN>{</BEGIN>
      <END>}</END>
    </SPAN>
  </RULES>
</MODE>
