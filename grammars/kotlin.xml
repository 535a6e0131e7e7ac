<?xml version="1.0"?>
<!-- Kotlin 2.2.
     SPDX-License-Identifier: MIT OR Apache-2.0 -->
<!DOCTYPE MODE SYSTEM "xmode.dtd">
<MODE>
  <PROPS>
    <PROPERTY NAME="lineComment" VALUE="//"/>
    <PROPERTY NAME="commentStart" VALUE="/*"/>
    <PROPERTY NAME="commentEnd" VALUE="*/"/>
    <PROPERTY NAME="rubricate.aliases" VALUE="kt kts"/>
    <PROPERTY NAME="rubricate.kind.LITERAL2" VALUE="constant"/>
    <PROPERTY NAME="rubricate.kind.LITERAL3" VALUE="string.char"/>
    <PROPERTY NAME="rubricate.kind.LITERAL4" VALUE="string.escape"/>
    <PROPERTY NAME="rubricate.kind.LABEL" VALUE="property"/>
    <PROPERTY NAME="rubricate.kind.MARKUP" VALUE="attribute"/>
    <PROPERTY NAME="rubricate.kind.COMMENT4" VALUE="label"/>
    <!-- Comments and templates nest. -->
    <PROPERTY NAME="rubricate.allow" VALUE="unbounded-nesting"/>
  </PROPS>

  <RULES IGNORE_CASE="FALSE">
    <EOL_SPAN TYPE="COMMENT2" AT_LINE_START="TRUE">#!</EOL_SPAN>
    <SPAN_REGEXP TYPE="NULL" HASH_CHARS="IP" AT_LINE_START="TRUE" MATCH_TYPE="KEYWORD1" NO_LINE_BREAK="TRUE">
      <BEGIN>(?:package|import)(?= )</BEGIN>
      <END REGEXP="TRUE">(?=[;/]| as )</END>
    </SPAN_REGEXP>
    <IMPORT DELEGATE="CODE"/>
  </RULES>

  <RULES SET="CODE" IGNORE_CASE="FALSE">
    <SEQ TYPE="COMMENT1">/**/</SEQ>
    <SPAN TYPE="COMMENT3" DELEGATE="DOC_COMMENT">
      <BEGIN>/**</BEGIN>
      <END>*/</END>
    </SPAN>
    <SPAN TYPE="COMMENT1" DELEGATE="COMMENT">
      <BEGIN>/*</BEGIN>
      <END>*/</END>
    </SPAN>
    <EOL_SPAN TYPE="COMMENT2">//</EOL_SPAN>
    <SPAN_REGEXP TYPE="LITERAL1" HASH_CHAR="&quot;" DELEGATE="RAW_STRING">
      <BEGIN>"""</BEGIN>
      <END REGEXP="TRUE">"{3,}</END>
    </SPAN_REGEXP>
    <SPAN TYPE="LITERAL1" NO_LINE_BREAK="TRUE" DELEGATE="STRING">
      <BEGIN>"</BEGIN>
      <END>"</END>
    </SPAN>
    <!-- After several dollars, a single one is text. -->
    <SPAN_REGEXP TYPE="LITERAL1" HASH_CHAR="$">
      <BEGIN>\${2,8}+"""</BEGIN>
      <END REGEXP="TRUE">"{3,}</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="LITERAL1" HASH_CHAR="$" ESCAPE="\" NO_LINE_BREAK="TRUE">
      <BEGIN>\${2,8}+"</BEGIN>
      <END>"</END>
    </SPAN_REGEXP>
    <SPAN TYPE="LITERAL3" ESCAPE="\" NO_LINE_BREAK="TRUE">
      <BEGIN>'</BEGIN>
      <END>'</END>
    </SPAN>
    <SPAN TYPE="NULL" NO_LINE_BREAK="TRUE">
      <BEGIN>`</BEGIN>
      <END>`</END>
    </SPAN>
    <SEQ_REGEXP TYPE="DIGIT" HASH_CHARS="0123456789" AT_WORD_START="TRUE">0[xXbB]\w+|\d[\d_]*(?:\.\d[\d_]*)?(?:[eE][+-]?\d+)?[fFuU]?L?</SEQ_REGEXP>
    <SEQ TYPE="OPERATOR">..</SEQ>
    <SEQ_REGEXP TYPE="DIGIT" HASH_CHAR=".">\.\d[\d_]*(?:[eE][+-]?\d+)?[fF]?</SEQ_REGEXP>
    <!-- The name of a member is never a keyword. A call may have only a lambda after it. -->
    <SPAN_REGEXP TYPE="FUNCTION" HASH_CHAR="." MATCH_TYPE="CONTEXT" NO_LINE_BREAK="TRUE">
      <BEGIN>\.(?=[a-z]\w*+(?:\(| \{|&lt;[A-Z]))</BEGIN>
      <END REGEXP="TRUE">(?!\w)</END>
    </SPAN_REGEXP>
    <MARK_FOLLOWING TYPE="LABEL" MATCH_TYPE="CONTEXT">.</MARK_FOLLOWING>
    <!-- An @ that touches the word before it belongs to a label, as in return@outer. -->
    <SEQ_REGEXP TYPE="MARKUP" HASH_CHAR="@" AT_WORD_START="TRUE">@(?:[a-z]+:)?[\w.]+</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="COMMENT4" HASH_CHAR="@">@\w+</SEQ_REGEXP>
    <MARK_PREVIOUS TYPE="COMMENT4">@</MARK_PREVIOUS>
    <!-- Soft keywords that are common names too. -->
    <SEQ_REGEXP TYPE="KEYWORD1" HASH_CHARS="ADEFIOV" AT_WORD_START="TRUE">(?:actual|annotation|data|expect|external|final|inner|open|operator|out|value)(?= (?!(?:as|in|is|to|else)\b)[A-Za-z])</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="KEYWORD1" HASH_CHARS="GIS" AT_WHITESPACE_END="TRUE">(?:get|set)(?=\(\w*+\) ?[={]|$)|init(?= ?\{)</SEQ_REGEXP>
    <MARK_PREVIOUS TYPE="FUNCTION" MATCH_TYPE="CONTEXT">(</MARK_PREVIOUS>
    <SEQ TYPE="OPERATOR">::</SEQ>
    <MARK_PREVIOUS TYPE="LABEL" MATCH_TYPE="OPERATOR">:</MARK_PREVIOUS>
    <!-- By convention UPPER_CASE is a constant and CamelCase a type. -->
    <SEQ_REGEXP TYPE="LITERAL2" AT_WORD_START="TRUE">[A-Z][A-Z\d_]{1,63}+(?![a-z])</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="KEYWORD3" AT_WORD_START="TRUE">[A-Z](?:\w|[^\x00-\x7F])*</SEQ_REGEXP>
    <IMPORT DELEGATE="c::OPERATORS"/>
    <KEYWORDS>
      <KEYWORD1>abstract</KEYWORD1>
      <KEYWORD1>as</KEYWORD1>
      <KEYWORD1>break</KEYWORD1>
      <KEYWORD1>by</KEYWORD1>
      <KEYWORD1>catch</KEYWORD1>
      <KEYWORD1>class</KEYWORD1>
      <KEYWORD1>companion</KEYWORD1>
      <KEYWORD1>const</KEYWORD1>
      <KEYWORD1>constructor</KEYWORD1>
      <KEYWORD1>continue</KEYWORD1>
      <KEYWORD1>crossinline</KEYWORD1>
      <KEYWORD1>do</KEYWORD1>
      <KEYWORD1>else</KEYWORD1>
      <KEYWORD1>enum</KEYWORD1>
      <KEYWORD1>finally</KEYWORD1>
      <KEYWORD1>for</KEYWORD1>
      <KEYWORD1>fun</KEYWORD1>
      <KEYWORD1>if</KEYWORD1>
      <KEYWORD1>in</KEYWORD1>
      <KEYWORD1>infix</KEYWORD1>
      <KEYWORD1>inline</KEYWORD1>
      <KEYWORD1>interface</KEYWORD1>
      <KEYWORD1>internal</KEYWORD1>
      <KEYWORD1>is</KEYWORD1>
      <KEYWORD1>lateinit</KEYWORD1>
      <KEYWORD1>noinline</KEYWORD1>
      <KEYWORD1>object</KEYWORD1>
      <KEYWORD1>override</KEYWORD1>
      <KEYWORD1>private</KEYWORD1>
      <KEYWORD1>protected</KEYWORD1>
      <KEYWORD1>public</KEYWORD1>
      <KEYWORD1>reified</KEYWORD1>
      <KEYWORD1>return</KEYWORD1>
      <KEYWORD1>sealed</KEYWORD1>
      <KEYWORD1>suspend</KEYWORD1>
      <KEYWORD1>tailrec</KEYWORD1>
      <KEYWORD1>throw</KEYWORD1>
      <KEYWORD1>try</KEYWORD1>
      <KEYWORD1>typealias</KEYWORD1>
      <KEYWORD1>val</KEYWORD1>
      <KEYWORD1>var</KEYWORD1>
      <KEYWORD1>vararg</KEYWORD1>
      <KEYWORD1>when</KEYWORD1>
      <KEYWORD1>where</KEYWORD1>
      <KEYWORD1>while</KEYWORD1>

      <KEYWORD4>it</KEYWORD4>
      <KEYWORD4>super</KEYWORD4>
      <KEYWORD4>this</KEYWORD4>

      <LITERAL2>true</LITERAL2>
      <LITERAL2>false</LITERAL2>
      <LITERAL2>null</LITERAL2>
    </KEYWORDS>
  </RULES>

  <RULES SET="COMMENT" IGNORE_CASE="FALSE" DEFAULT="COMMENT1">
    <SPAN TYPE="COMMENT1" DELEGATE="COMMENT">
      <BEGIN>/*</BEGIN>
      <END>*/</END>
    </SPAN>
  </RULES>

  <RULES SET="DOC_COMMENT" IGNORE_CASE="FALSE" DEFAULT="COMMENT3">
    <SPAN TYPE="COMMENT3" DELEGATE="DOC_COMMENT">
      <BEGIN>/*</BEGIN>
      <END>*/</END>
    </SPAN>
  </RULES>

  <RULES SET="STRING" IGNORE_CASE="FALSE" DEFAULT="LITERAL1">
    <SEQ_REGEXP TYPE="LITERAL4" HASH_CHAR="\">\\(?:u[\da-fA-F]{4}|.)</SEQ_REGEXP>
    <IMPORT DELEGATE="RAW_STRING"/>
  </RULES>

  <RULES SET="RAW_STRING" IGNORE_CASE="FALSE" DEFAULT="LITERAL1">
    <SPAN TYPE="LITERAL4" DELEGATE="TEMPLATE">
      <BEGIN>${</BEGIN>
      <END>}</END>
    </SPAN>
    <SEQ_REGEXP TYPE="LITERAL4" HASH_CHAR="$">\$[A-Za-z_]\w*</SEQ_REGEXP>
  </RULES>

  <!-- Code in a string: the only place where braces have to be counted. -->
  <RULES SET="TEMPLATE" IGNORE_CASE="FALSE">
    <SPAN TYPE="NULL" DELEGATE="TEMPLATE">
      <BEGIN>{</BEGIN>
      <END>}</END>
    </SPAN>
    <IMPORT DELEGATE="CODE"/>
  </RULES>
</MODE>
