<?xml version="1.0"?>
<!-- PHP 8.4, with the HTML around it.
     SPDX-License-Identifier: MIT OR Apache-2.0 -->
<!DOCTYPE MODE SYSTEM "xmode.dtd">
<MODE>
  <PROPS>
    <PROPERTY NAME="lineComment" VALUE="//"/>
    <PROPERTY NAME="commentStart" VALUE="/*"/>
    <PROPERTY NAME="commentEnd" VALUE="*/"/>
    <PROPERTY NAME="rubricate.aliases" VALUE="phtml php8"/>
    <PROPERTY NAME="rubricate.kind.LITERAL2" VALUE="constant"/>
    <PROPERTY NAME="rubricate.kind.LITERAL3" VALUE="property"/>
    <PROPERTY NAME="rubricate.kind.LITERAL4" VALUE="string.escape"/>
    <PROPERTY NAME="rubricate.kind.LABEL" VALUE="variable"/>
    <PROPERTY NAME="rubricate.kind.MARKUP" VALUE="attribute"/>
    <PROPERTY NAME="rubricate.kind.COMMENT4" VALUE="tag"/>
    <!-- The templates of the JavaScript in a page nest. -->
    <PROPERTY NAME="rubricate.allow" VALUE="unbounded-nesting"/>
  </PROPS>

  <!-- A snippet often has no opening tag, so a text is read as code until a tag of PHP or of HTML says which it
       is. -->
  <RULES IGNORE_CASE="FALSE">
    <EOL_SPAN TYPE="COMMENT2" AT_LINE_START="TRUE">#!</EOL_SPAN>
    <SEQ_REGEXP TYPE="KEYWORD2" HASH_CHAR="&lt;" DELEGATE="FILE">&lt;\?(?:(?i:php)|=|(?!xml))</SEQ_REGEXP>
    <SEQ TYPE="COMMENT1" DELEGATE="FIRST_COMMENT">&lt;!--</SEQ>
    <SEQ_REGEXP TYPE="COMMENT4" HASH_CHAR="&lt;" AT_WORD_START="TRUE" DELEGATE="FIRST_TAG">&lt;[!?/]?[A-Za-z][\w:-]*+(?![^\s&gt;])</SEQ_REGEXP>
    <!-- The text may yet prove to be prose, in which an apostrophe opens nothing. -->
    <SPAN TYPE="LITERAL1" AT_WORD_START="TRUE" DELEGATE="RAW_STRING">
      <BEGIN>'</BEGIN>
      <END>'</END>
    </SPAN>
    <SEQ_REGEXP TYPE="NULL" HASH_CHAR="'">'(?=[a-z ])</SEQ_REGEXP>
    <IMPORT DELEGATE="FILE"/>
  </RULES>

  <!-- Code that no HTML came before. -->
  <RULES SET="FILE" IGNORE_CASE="FALSE">
    <SEQ TYPE="KEYWORD2" DELEGATE="HTML">?&gt;</SEQ>
    <SEQ_REGEXP TYPE="COMMENT2" HASH_CHARS="#/">(?://|#(?!\[))(?:[^?]|\?(?!&gt;))*</SEQ_REGEXP>
    <SEQ TYPE="COMMENT1">/**/</SEQ>
    <SPAN TYPE="COMMENT3">
      <BEGIN>/**</BEGIN>
      <END>*/</END>
    </SPAN>
    <SPAN TYPE="COMMENT1">
      <BEGIN>/*</BEGIN>
      <END>*/</END>
    </SPAN>
    <SPAN TYPE="LITERAL1" DELEGATE="RAW_STRING">
      <BEGIN>'</BEGIN>
      <END>'</END>
    </SPAN>
    <SPAN TYPE="LITERAL1" DELEGATE="STRING">
      <BEGIN>"</BEGIN>
      <END>"</END>
    </SPAN>
    <SPAN TYPE="LITERAL1" DELEGATE="STRING">
      <BEGIN>`</BEGIN>
      <END>`</END>
    </SPAN>
    <SPAN_REGEXP TYPE="LITERAL1" HASH_CHAR="&lt;">
      <BEGIN>&lt;&lt;&lt;[ \t]*'(\w+)'</BEGIN>
      <END REGEXP="TRUE" AT_WHITESPACE_END="TRUE">$1\b</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="LITERAL1" HASH_CHAR="&lt;" DELEGATE="STRING">
      <BEGIN>&lt;&lt;&lt;[ \t]*"?(\w+)"?</BEGIN>
      <END REGEXP="TRUE" AT_WHITESPACE_END="TRUE">$1\b</END>
    </SPAN_REGEXP>
    <SEQ_REGEXP TYPE="MARKUP" HASH_CHAR="#">#\[[\w\\]*</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="KEYWORD4" HASH_CHAR="$">\$this\b</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="LABEL" HASH_CHAR="$">\$(?:\w|[^\x00-\x7F])*</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="DIGIT" HASH_CHARS="0123456789" AT_WORD_START="TRUE">0[xXbBoO]\w+|\d[\d_]*(?:\.\d[\d_]*)?(?:[eE][+-]?\d+)?</SEQ_REGEXP>
    <!-- The name of a member is never a keyword. -->
    <SPAN_REGEXP TYPE="FUNCTION" HASH_CHARS="-:" MATCH_TYPE="OPERATOR" NO_LINE_BREAK="TRUE">
      <BEGIN>(?:-&gt;|::)(?=\w+ ?\()</BEGIN>
      <END REGEXP="TRUE">(?!\w)</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="LITERAL3" HASH_CHAR="-" MATCH_TYPE="OPERATOR" NO_LINE_BREAK="TRUE">
      <BEGIN>-&gt;(?=\w)</BEGIN>
      <END REGEXP="TRUE">(?!\w)</END>
    </SPAN_REGEXP>
    <MARK_PREVIOUS TYPE="KEYWORD3" MATCH_TYPE="CONTEXT">\</MARK_PREVIOUS>
    <MARK_PREVIOUS TYPE="FUNCTION" MATCH_TYPE="CONTEXT">(</MARK_PREVIOUS>
    <SEQ TYPE="OPERATOR">.</SEQ>
    <!-- By convention UPPER_CASE is a constant and CamelCase a class. -->
    <SEQ_REGEXP TYPE="LITERAL2" AT_WORD_START="TRUE">[A-Z][A-Z\d_]{1,63}+(?![a-z\\])</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="KEYWORD3" AT_WORD_START="TRUE">[A-Z](?:\w|[^\x00-\x7F])*</SEQ_REGEXP>
    <IMPORT DELEGATE="c::OPERATORS"/>
    <KEYWORDS>
      <KEYWORD1>abstract</KEYWORD1>
      <KEYWORD1>and</KEYWORD1>
      <KEYWORD1>as</KEYWORD1>
      <KEYWORD1>break</KEYWORD1>
      <KEYWORD1>case</KEYWORD1>
      <KEYWORD1>catch</KEYWORD1>
      <KEYWORD1>class</KEYWORD1>
      <KEYWORD1>clone</KEYWORD1>
      <KEYWORD1>const</KEYWORD1>
      <KEYWORD1>continue</KEYWORD1>
      <KEYWORD1>declare</KEYWORD1>
      <KEYWORD1>default</KEYWORD1>
      <KEYWORD1>do</KEYWORD1>
      <KEYWORD1>echo</KEYWORD1>
      <KEYWORD1>else</KEYWORD1>
      <KEYWORD1>elseif</KEYWORD1>
      <KEYWORD1>enddeclare</KEYWORD1>
      <KEYWORD1>endfor</KEYWORD1>
      <KEYWORD1>endforeach</KEYWORD1>
      <KEYWORD1>endif</KEYWORD1>
      <KEYWORD1>endswitch</KEYWORD1>
      <KEYWORD1>endwhile</KEYWORD1>
      <KEYWORD1>enum</KEYWORD1>
      <KEYWORD1>extends</KEYWORD1>
      <KEYWORD1>final</KEYWORD1>
      <KEYWORD1>finally</KEYWORD1>
      <KEYWORD1>fn</KEYWORD1>
      <KEYWORD1>for</KEYWORD1>
      <KEYWORD1>foreach</KEYWORD1>
      <KEYWORD1>function</KEYWORD1>
      <KEYWORD1>global</KEYWORD1>
      <KEYWORD1>goto</KEYWORD1>
      <KEYWORD1>if</KEYWORD1>
      <KEYWORD1>implements</KEYWORD1>
      <KEYWORD1>instanceof</KEYWORD1>
      <KEYWORD1>insteadof</KEYWORD1>
      <KEYWORD1>interface</KEYWORD1>
      <KEYWORD1>match</KEYWORD1>
      <KEYWORD1>namespace</KEYWORD1>
      <KEYWORD1>new</KEYWORD1>
      <KEYWORD1>or</KEYWORD1>
      <KEYWORD1>print</KEYWORD1>
      <KEYWORD1>private</KEYWORD1>
      <KEYWORD1>protected</KEYWORD1>
      <KEYWORD1>public</KEYWORD1>
      <KEYWORD1>readonly</KEYWORD1>
      <KEYWORD1>return</KEYWORD1>
      <KEYWORD1>static</KEYWORD1>
      <KEYWORD1>switch</KEYWORD1>
      <KEYWORD1>throw</KEYWORD1>
      <KEYWORD1>trait</KEYWORD1>
      <KEYWORD1>try</KEYWORD1>
      <KEYWORD1>use</KEYWORD1>
      <KEYWORD1>var</KEYWORD1>
      <KEYWORD1>while</KEYWORD1>
      <KEYWORD1>xor</KEYWORD1>
      <KEYWORD1>yield</KEYWORD1>

      <KEYWORD2>include</KEYWORD2>
      <KEYWORD2>include_once</KEYWORD2>
      <KEYWORD2>require</KEYWORD2>
      <KEYWORD2>require_once</KEYWORD2>

      <KEYWORD3>array</KEYWORD3>
      <KEYWORD3>bool</KEYWORD3>
      <KEYWORD3>callable</KEYWORD3>
      <KEYWORD3>float</KEYWORD3>
      <KEYWORD3>int</KEYWORD3>
      <KEYWORD3>iterable</KEYWORD3>
      <KEYWORD3>mixed</KEYWORD3>
      <KEYWORD3>never</KEYWORD3>
      <KEYWORD3>object</KEYWORD3>
      <KEYWORD3>string</KEYWORD3>
      <KEYWORD3>void</KEYWORD3>

      <KEYWORD4>die</KEYWORD4>
      <KEYWORD4>empty</KEYWORD4>
      <KEYWORD4>eval</KEYWORD4>
      <KEYWORD4>exit</KEYWORD4>
      <KEYWORD4>isset</KEYWORD4>
      <KEYWORD4>list</KEYWORD4>
      <KEYWORD4>parent</KEYWORD4>
      <KEYWORD4>self</KEYWORD4>
      <KEYWORD4>unset</KEYWORD4>

      <LITERAL2>true</LITERAL2>
      <LITERAL2>false</LITERAL2>
      <LITERAL2>null</LITERAL2>
      <LITERAL2>__CLASS__</LITERAL2>
      <LITERAL2>__DIR__</LITERAL2>
      <LITERAL2>__FILE__</LITERAL2>
      <LITERAL2>__FUNCTION__</LITERAL2>
      <LITERAL2>__LINE__</LITERAL2>
      <LITERAL2>__METHOD__</LITERAL2>
      <LITERAL2>__NAMESPACE__</LITERAL2>
      <LITERAL2>__PROPERTY__</LITERAL2>
      <LITERAL2>__TRAIT__</LITERAL2>
    </KEYWORDS>
  </RULES>

  <RULES SET="RAW_STRING" IGNORE_CASE="FALSE" DEFAULT="LITERAL1">
    <SEQ_REGEXP TYPE="LITERAL4" HASH_CHAR="\">\\[\\']</SEQ_REGEXP>
  </RULES>

  <RULES SET="STRING" IGNORE_CASE="FALSE" DEFAULT="LITERAL1">
    <SEQ_REGEXP TYPE="LITERAL4" HASH_CHAR="\">\\(?:[0-7]{1,3}|x[\da-fA-F]{1,2}|u\{[\da-fA-F]+\}|[nrtvef\\$"`])</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="LITERAL4" HASH_CHAR="$">\$[A-Za-z_]\w*(?:-&gt;[A-Za-z_]\w*|\[[\w$-]+\])?</SEQ_REGEXP>
    <SPAN_REGEXP TYPE="LITERAL4" HASH_CHARS="${" NO_LINE_BREAK="TRUE" DELEGATE="INTERPOLATION">
      <BEGIN>\{(?=\$)|\$\{</BEGIN>
      <END>}</END>
    </SPAN_REGEXP>
  </RULES>

  <RULES SET="INTERPOLATION" IGNORE_CASE="FALSE" DEFAULT="LITERAL4">
    <SPAN TYPE="LITERAL1" ESCAPE="\" NO_LINE_BREAK="TRUE">
      <BEGIN>'</BEGIN>
      <END>'</END>
    </SPAN>
    <SPAN TYPE="LITERAL1" ESCAPE="\" NO_LINE_BREAK="TRUE">
      <BEGIN>"</BEGIN>
      <END>"</END>
    </SPAN>
  </RULES>

  <!-- PHP may interrupt HTML anywhere, so each of the contexts of html.xml is repeated here with this rule
       added. -->
  <RULES SET="EMBEDDED" IGNORE_CASE="FALSE">
    <SPAN_REGEXP TYPE="KEYWORD2" HASH_CHAR="&lt;" DELEGATE="FILE">
      <BEGIN>&lt;\?(?:(?i:php)|=|(?=\s|$))</BEGIN>
      <END>?&gt;</END>
    </SPAN_REGEXP>
  </RULES>

  <RULES SET="HTML" IGNORE_CASE="TRUE">
    <IMPORT DELEGATE="EMBEDDED"/>
    <IMPORT DELEGATE="ELEMENTS"/>
    <IMPORT DELEGATE="xml::REFERENCES"/>
  </RULES>

  <RULES SET="ELEMENTS" IGNORE_CASE="TRUE">
    <SPAN TYPE="COMMENT1" DELEGATE="COMMENT">
      <BEGIN>&lt;!--</BEGIN>
      <END>--&gt;</END>
    </SPAN>
    <SPAN_REGEXP TYPE="COMMENT4" HASH_CHAR="&lt;" DELEGATE="SCRIPT_TAG">
      <BEGIN>&lt;script(?![\w-])</BEGIN>
      <END REGEXP="TRUE">&lt;/script\s*&gt;</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="COMMENT4" HASH_CHAR="&lt;" DELEGATE="STYLE_TAG">
      <BEGIN>&lt;style(?![\w-])</BEGIN>
      <END REGEXP="TRUE">&lt;/style\s*&gt;</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="COMMENT4" HASH_CHAR="&lt;" DELEGATE="TAG">
      <BEGIN>&lt;[!?/]?[a-z][\w:.-]*</BEGIN>
      <END REGEXP="TRUE">[/?]?&gt;</END>
    </SPAN_REGEXP>
  </RULES>

  <RULES SET="COMMENT" IGNORE_CASE="FALSE" DEFAULT="COMMENT1">
    <IMPORT DELEGATE="EMBEDDED"/>
  </RULES>

  <RULES SET="TAG" IGNORE_CASE="FALSE" DEFAULT="MARKUP">
    <SEQ TYPE="OPERATOR">=</SEQ>
    <SPAN TYPE="LITERAL1" DELEGATE="VALUE">
      <BEGIN>"</BEGIN>
      <END>"</END>
    </SPAN>
    <SPAN TYPE="LITERAL1" DELEGATE="VALUE">
      <BEGIN>'</BEGIN>
      <END>'</END>
    </SPAN>
    <IMPORT DELEGATE="EMBEDDED"/>
  </RULES>

  <RULES SET="VALUE" IGNORE_CASE="FALSE" DEFAULT="LITERAL1">
    <IMPORT DELEGATE="EMBEDDED"/>
    <IMPORT DELEGATE="xml::REFERENCES"/>
  </RULES>

  <RULES SET="SCRIPT_TAG" IGNORE_CASE="FALSE" DEFAULT="MARKUP">
    <SEQ TYPE="COMMENT4" DELEGATE="SCRIPT">&gt;</SEQ>
    <IMPORT DELEGATE="TAG"/>
  </RULES>

  <RULES SET="SCRIPT" IGNORE_CASE="FALSE" DEFAULT="LABEL" NO_WORD_SEP="_$#">
    <SPAN_REGEXP TYPE="LITERAL1" HASH_CHAR="&quot;" NO_LINE_BREAK="TRUE" DELEGATE="SCRIPT_STRING">
      <BEGIN>"</BEGIN>
      <END REGEXP="TRUE">"|(?=&lt;/script)</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="LITERAL1" HASH_CHAR="'" NO_LINE_BREAK="TRUE" DELEGATE="SCRIPT_STRING">
      <BEGIN>'</BEGIN>
      <END REGEXP="TRUE">'|(?=&lt;/script)</END>
    </SPAN_REGEXP>
    <IMPORT DELEGATE="EMBEDDED"/>
    <IMPORT DELEGATE="html::SCRIPT"/>
  </RULES>

  <RULES SET="SCRIPT_STRING" IGNORE_CASE="FALSE" DEFAULT="LITERAL1">
    <SEQ_REGEXP TYPE="LITERAL4" HASH_CHAR="\">\\.</SEQ_REGEXP>
    <IMPORT DELEGATE="EMBEDDED"/>
  </RULES>

  <RULES SET="STYLE_TAG" IGNORE_CASE="FALSE" DEFAULT="MARKUP">
    <SEQ TYPE="COMMENT4" DELEGATE="STYLE">&gt;</SEQ>
    <IMPORT DELEGATE="TAG"/>
  </RULES>

  <RULES SET="STYLE" IGNORE_CASE="TRUE" NO_WORD_SEP="_-">
    <IMPORT DELEGATE="EMBEDDED"/>
    <IMPORT DELEGATE="css::IN_HTML"/>
  </RULES>

  <RULES SET="FIRST_TAG" IGNORE_CASE="FALSE" DEFAULT="MARKUP">
    <SEQ TYPE="COMMENT4" DELEGATE="HTML">&gt;</SEQ>
    <IMPORT DELEGATE="TAG"/>
  </RULES>

  <RULES SET="FIRST_COMMENT" IGNORE_CASE="FALSE" DEFAULT="COMMENT1">
    <SEQ TYPE="COMMENT1" DELEGATE="HTML">--&gt;</SEQ>
    <IMPORT DELEGATE="EMBEDDED"/>
  </RULES>
</MODE>
