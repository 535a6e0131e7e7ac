<?xml version="1.0"?>
<!-- Java 25.
     SPDX-License-Identifier: MIT OR Apache-2.0 -->
<!DOCTYPE MODE SYSTEM "xmode.dtd">
<MODE>
  <PROPS>
    <PROPERTY NAME="lineComment" VALUE="//"/>
    <PROPERTY NAME="commentStart" VALUE="/*"/>
    <PROPERTY NAME="commentEnd" VALUE="*/"/>
    <PROPERTY NAME="rubricate.kind.LITERAL2" VALUE="constant"/>
    <PROPERTY NAME="rubricate.kind.LITERAL3" VALUE="string.char"/>
    <PROPERTY NAME="rubricate.kind.LITERAL4" VALUE="string.escape"/>
    <PROPERTY NAME="rubricate.kind.MARKUP" VALUE="attribute"/>
  </PROPS>

  <RULES IGNORE_CASE="FALSE" NO_WORD_SEP="_$">
    <SEQ TYPE="COMMENT1">/**/</SEQ>
    <SPAN TYPE="COMMENT3">
      <BEGIN>/**</BEGIN>
      <END>*/</END>
    </SPAN>
    <SPAN TYPE="COMMENT1">
      <BEGIN>/*</BEGIN>
      <END>*/</END>
    </SPAN>
    <EOL_SPAN TYPE="COMMENT3">///</EOL_SPAN>
    <EOL_SPAN TYPE="COMMENT2">//</EOL_SPAN>
    <EOL_SPAN TYPE="COMMENT2" AT_LINE_START="TRUE">#!</EOL_SPAN>
    <SPAN TYPE="LITERAL1" DELEGATE="STRING">
      <BEGIN>"""</BEGIN>
      <END>"""</END>
    </SPAN>
    <SPAN TYPE="LITERAL1" NO_LINE_BREAK="TRUE" DELEGATE="STRING">
      <BEGIN>"</BEGIN>
      <END>"</END>
    </SPAN>
    <SPAN TYPE="LITERAL3" ESCAPE="\" NO_LINE_BREAK="TRUE">
      <BEGIN>'</BEGIN>
      <END>'</END>
    </SPAN>
    <SEQ_REGEXP TYPE="DIGIT" HASH_CHARS="0123456789" AT_WORD_START="TRUE">0[xX][\da-fA-F_.]+(?:[pP][+-]?\d+)?[lLfFdD]?|0[bB][01_]+[lL]?|\d[\d_]*(?:\.[\d_]*)?(?:[eE][+-]?[\d_]+)?[lLfFdD]?</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="DIGIT" HASH_CHAR=".">\.\d[\d_]*(?:[eE][+-]?[\d_]+)?[fFdD]?</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="KEYWORD1" HASH_CHAR="@">@interface\b</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="MARKUP" HASH_CHAR="@">@[\w.]+</SEQ_REGEXP>
    <!-- Contextual keywords that are common names too. -->
    <SEQ_REGEXP TYPE="KEYWORD1" HASH_CHAR="R" AT_WORD_START="TRUE">record(?= +[A-Z])</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="KEYWORD1" HASH_CHAR="W" AT_WORD_START="TRUE">when(?= +[\w(!])</SEQ_REGEXP>
    <SEQ TYPE="KEYWORD1" AT_WORD_START="TRUE">non-sealed</SEQ>
    <SEQ_REGEXP TYPE="KEYWORD1" HASH_CHARS="EMOPRU" AT_WHITESPACE_END="TRUE">(?:exports|module|opens|provides|requires|uses)(?= +[a-z])</SEQ_REGEXP>
    <MARK_PREVIOUS TYPE="FUNCTION" MATCH_TYPE="CONTEXT">(</MARK_PREVIOUS>
    <SEQ TYPE="OPERATOR">+</SEQ>
    <SEQ TYPE="OPERATOR">-</SEQ>
    <SEQ TYPE="OPERATOR">*</SEQ>
    <SEQ TYPE="OPERATOR">/</SEQ>
    <SEQ TYPE="OPERATOR">%</SEQ>
    <SEQ TYPE="OPERATOR">=</SEQ>
    <SEQ TYPE="OPERATOR">&lt;</SEQ>
    <SEQ TYPE="OPERATOR">&gt;</SEQ>
    <SEQ TYPE="OPERATOR">!</SEQ>
    <SEQ TYPE="OPERATOR">&amp;</SEQ>
    <SEQ TYPE="OPERATOR">|</SEQ>
    <SEQ TYPE="OPERATOR">^</SEQ>
    <SEQ TYPE="OPERATOR">~</SEQ>
    <SEQ TYPE="OPERATOR">?</SEQ>
    <SEQ TYPE="OPERATOR">:</SEQ>
    <!-- By convention CamelCase is a type and UPPER_CASE a constant. -->
    <SEQ_REGEXP TYPE="KEYWORD3" AT_WORD_START="TRUE">[A-Z][A-Z\d_]{0,31}[a-z](?:\w|[^\x00-\x7F])*</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="LITERAL2" AT_WORD_START="TRUE">[A-Z][A-Z\d_]+</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="KEYWORD3" AT_WORD_START="TRUE">[A-Z](?:\w|[^\x00-\x7F])*</SEQ_REGEXP>
    <KEYWORDS>
      <KEYWORD1>abstract</KEYWORD1>
      <KEYWORD1>assert</KEYWORD1>
      <KEYWORD1>break</KEYWORD1>
      <KEYWORD1>case</KEYWORD1>
      <KEYWORD1>catch</KEYWORD1>
      <KEYWORD1>class</KEYWORD1>
      <KEYWORD1>const</KEYWORD1>
      <KEYWORD1>continue</KEYWORD1>
      <KEYWORD1>default</KEYWORD1>
      <KEYWORD1>do</KEYWORD1>
      <KEYWORD1>else</KEYWORD1>
      <KEYWORD1>enum</KEYWORD1>
      <KEYWORD1>extends</KEYWORD1>
      <KEYWORD1>final</KEYWORD1>
      <KEYWORD1>finally</KEYWORD1>
      <KEYWORD1>for</KEYWORD1>
      <KEYWORD1>goto</KEYWORD1>
      <KEYWORD1>if</KEYWORD1>
      <KEYWORD1>implements</KEYWORD1>
      <KEYWORD1>import</KEYWORD1>
      <KEYWORD1>instanceof</KEYWORD1>
      <KEYWORD1>interface</KEYWORD1>
      <KEYWORD1>native</KEYWORD1>
      <KEYWORD1>new</KEYWORD1>
      <KEYWORD1>package</KEYWORD1>
      <KEYWORD1>permits</KEYWORD1>
      <KEYWORD1>private</KEYWORD1>
      <KEYWORD1>protected</KEYWORD1>
      <KEYWORD1>public</KEYWORD1>
      <KEYWORD1>return</KEYWORD1>
      <KEYWORD1>sealed</KEYWORD1>
      <KEYWORD1>static</KEYWORD1>
      <KEYWORD1>strictfp</KEYWORD1>
      <KEYWORD1>switch</KEYWORD1>
      <KEYWORD1>synchronized</KEYWORD1>
      <KEYWORD1>throw</KEYWORD1>
      <KEYWORD1>throws</KEYWORD1>
      <KEYWORD1>transient</KEYWORD1>
      <KEYWORD1>try</KEYWORD1>
      <KEYWORD1>var</KEYWORD1>
      <KEYWORD1>volatile</KEYWORD1>
      <KEYWORD1>while</KEYWORD1>
      <KEYWORD1>yield</KEYWORD1>

      <KEYWORD3>boolean</KEYWORD3>
      <KEYWORD3>byte</KEYWORD3>
      <KEYWORD3>char</KEYWORD3>
      <KEYWORD3>double</KEYWORD3>
      <KEYWORD3>float</KEYWORD3>
      <KEYWORD3>int</KEYWORD3>
      <KEYWORD3>long</KEYWORD3>
      <KEYWORD3>short</KEYWORD3>
      <KEYWORD3>void</KEYWORD3>

      <KEYWORD4>super</KEYWORD4>
      <KEYWORD4>this</KEYWORD4>

      <LITERAL2>true</LITERAL2>
      <LITERAL2>false</LITERAL2>
      <LITERAL2>null</LITERAL2>
    </KEYWORDS>
  </RULES>

  <RULES SET="STRING" IGNORE_CASE="FALSE" DEFAULT="LITERAL1">
    <SEQ_REGEXP TYPE="LITERAL4" HASH_CHAR="\">\\(?:[0-7]{1,3}|u+[0-9a-fA-F]{4}|.)?</SEQ_REGEXP>
  </RULES>
</MODE>
