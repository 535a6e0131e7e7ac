<?xml version="1.0"?>
<!-- JavaScript with JSX, as additions to the mode "ecmascript".
     SPDX-License-Identifier: MIT OR Apache-2.0 -->
<!DOCTYPE MODE SYSTEM "xmode.dtd" [
  <!ENTITY tag-name "(?:[A-Za-z_$]|[^\x00-\x7F])(?:[\w$.-]|:\w|[^\x00-\x7F])*+">
  <!-- What follows the "<" of a generic function, as in <T>(a: T) => a or <T extends U>(a: T) => a. -->
  <!ENTITY type-parameters "const |\w++ extends(?: [^=]|$)|\w++&gt;\([\w$]++\??: (?!.*&lt;/)|[A-Z]\w*+&gt; ?\((?!.*&lt;/)(?:$|.*(?:=&gt;|\)(?::| \{)|[,{]$))">
  <!ENTITY element-end "/\s*&gt;|&lt;\s*/(?![/*])[^&lt;&gt;{}]*&gt;?">
  <!ENTITY no-operator "(?![ \t]*+(?:/(?![/*])|&lt;(?!/)))">
]>
<MODE>
  <PROPS>
    <PROPERTY NAME="lineComment" VALUE="//"/>
    <PROPERTY NAME="commentStart" VALUE="/*"/>
    <PROPERTY NAME="commentEnd" VALUE="*/"/>
    <PROPERTY NAME="rubricate.aliases" VALUE="js jsx mjs cjs node"/>
    <PROPERTY NAME="rubricate.kind.KEYWORD1" VALUE="property"/>
    <PROPERTY NAME="rubricate.kind.LITERAL2" VALUE="constant"/>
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
    <SPAN_REGEXP TYPE="MARKUP" HASH_CHAR="&lt;" AT_WORD_START="TRUE" DELEGATE="TAG">
      <BEGIN>&lt;(?!&type-parameters;)(?:&tag-name;(?=\s*+(?:[/&gt;&lt;{]|$)|\s++[\w$])|(?=&gt;))</BEGIN>
      <END REGEXP="TRUE">&element-end;</END>
    </SPAN_REGEXP>
    <SPAN TYPE="LITERAL1" DELEGATE="TEMPLATE">
      <BEGIN>`</BEGIN>
      <END>`</END>
    </SPAN>
    <IMPORT DELEGATE="ecmascript::COMMENTS"/>
    <IMPORT DELEGATE="ecmascript::STRINGS"/>
    <IMPORT DELEGATE="WORDS"/>
  </RULES>

  <!-- The names and operators of code. HTML and TypeScript import this set. -->
  <RULES SET="WORDS" IGNORE_CASE="FALSE">
    <IMPORT DELEGATE="ecmascript::CODE"/>
    <IMPORT DELEGATE="NAMES"/>
  </RULES>

  <RULES SET="NAMES" IGNORE_CASE="FALSE">
    <MARK_FOLLOWING TYPE="KEYWORD1" MATCH_TYPE="NULL">.</MARK_FOLLOWING>
    <MARK_PREVIOUS TYPE="KEYWORD1" MATCH_TYPE="NULL">:</MARK_PREVIOUS>
    <!-- A class that is being declared or extended. -->
    <SEQ_REGEXP TYPE="KEYWORD3" AT_WORD_START="TRUE">[A-Z][\w$]{0,63}+(?= (?:extends |\{))</SEQ_REGEXP>
    <!-- By convention UPPER_CASE is a constant. -->
    <SPAN_REGEXP TYPE="LITERAL2" AT_WORD_START="TRUE" NO_LINE_BREAK="TRUE" DELEGATE="ecmascript::AFTER_OPERAND">
      <BEGIN>(?!JSON\b)[A-Z][A-Z\d_]++(?![\w$(]|[^\x00-\x7F])</BEGIN>
      <END REGEXP="TRUE">&no-operator;</END>
    </SPAN_REGEXP>
  </RULES>

  <RULES SET="TEMPLATE" IGNORE_CASE="FALSE" DEFAULT="LITERAL1">
    <SPAN TYPE="LITERAL4" DELEGATE="BRACED">
      <BEGIN>${</BEGIN>
      <END>}</END>
    </SPAN>
    <IMPORT DELEGATE="ecmascript::STRING"/>
  </RULES>

  <!-- Code in a template or in JSX. Braces are counted only here, to find the one that ends it. -->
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

  <!-- One span covers a whole JSX element. The ">" of its start tag switches to the rules for its children. -->
  <RULES SET="TAG" IGNORE_CASE="FALSE">
    <SEQ TYPE="MARKUP" DELEGATE="CHILDREN">&gt;</SEQ>
    <IMPORT DELEGATE="ELEMENT"/>
    <IMPORT DELEGATE="BRACES"/>
    <IMPORT DELEGATE="ecmascript::JSX_ATTRIBUTES"/>
  </RULES>

  <RULES SET="CHILDREN" IGNORE_CASE="FALSE">
    <IMPORT DELEGATE="ELEMENT"/>
    <IMPORT DELEGATE="BRACES"/>
    <IMPORT DELEGATE="ecmascript::JSX_ENTITIES"/>
  </RULES>

  <RULES SET="ELEMENT" IGNORE_CASE="FALSE">
    <SPAN_REGEXP TYPE="MARKUP" HASH_CHAR="&lt;" DELEGATE="TAG">
      <BEGIN>&lt;(?:\s*&tag-name;|(?=&gt;|$))</BEGIN>
      <END REGEXP="TRUE">&element-end;</END>
    </SPAN_REGEXP>
  </RULES>
</MODE>
