<?xml version="1.0"?>
<!-- TypeScript with JSX. It is a mode of its own because in TypeScript "<T>a" is a cast.
     SPDX-License-Identifier: MIT OR Apache-2.0 -->
<!DOCTYPE MODE SYSTEM "xmode.dtd" [
  <!ENTITY tag-name "(?:[A-Za-z_$]|[^\x00-\x7F])(?:[\w$.-]|:\w|[^\x00-\x7F])*+">
  <!-- What follows the "<" of a generic function, as in <T>(a: T) => a or <T extends U>(a: T) => a. -->
  <!ENTITY type-parameters "const |\w++ extends(?: [^=]|$)|\w++&gt;\([\w$]++\??: (?!.*&lt;/)|[A-Z]\w*+&gt; ?\((?!.*&lt;/)(?:$|.*(?:=&gt;|\)(?::| \{)|[,{]$))">
  <!ENTITY element-end "/\s*&gt;|&lt;\s*/(?![/*])[^&lt;&gt;{}]*&gt;?">
]>
<MODE>
  <PROPS>
    <PROPERTY NAME="lineComment" VALUE="//"/>
    <PROPERTY NAME="commentStart" VALUE="/*"/>
    <PROPERTY NAME="commentEnd" VALUE="*/"/>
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
    <IMPORT DELEGATE="typescript::WORDS"/>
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
    <SPAN_REGEXP TYPE="OPERATOR" HASH_CHAR="=" NO_LINE_BREAK="TRUE" DELEGATE="ELEMENT">
      <BEGIN>=(?=&lt;)</BEGIN>
      <END REGEXP="TRUE">(?!&lt;)</END>
    </SPAN_REGEXP>
    <IMPORT DELEGATE="TYPE_ARGUMENTS"/>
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

  <!-- As in <Select<Option> value={a} />. -->
  <RULES SET="TYPE_ARGUMENTS" IGNORE_CASE="FALSE">
    <SPAN TYPE="OPERATOR" DELEGATE="TYPES">
      <BEGIN>&lt;</BEGIN>
      <END>&gt;</END>
    </SPAN>
  </RULES>

  <RULES SET="TYPES" IGNORE_CASE="FALSE">
    <SEQ TYPE="OPERATOR">=&gt;</SEQ>
    <SEQ_REGEXP TYPE="OPERATOR" HASH_CHARS="|&amp;?">[|&amp;?]</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="KEYWORD1" HASH_CHARS="KT">(?:keyof|typeof)\b</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="KEYWORD4">[\w$]++(?=\??:)</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="KEYWORD3">[\w$]+</SEQ_REGEXP>
    <IMPORT DELEGATE="TYPE_ARGUMENTS"/>
    <IMPORT DELEGATE="ecmascript::COMMENTS"/>
    <IMPORT DELEGATE="ecmascript::STRINGS"/>
  </RULES>
</MODE>
