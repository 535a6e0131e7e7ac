<?xml version="1.0"?>
<!-- Go 1.25.
     SPDX-License-Identifier: MIT OR Apache-2.0 -->
<!DOCTYPE MODE SYSTEM "xmode.dtd">
<MODE>
  <PROPS>
    <PROPERTY NAME="lineComment" VALUE="//"/>
    <PROPERTY NAME="commentStart" VALUE="/*"/>
    <PROPERTY NAME="commentEnd" VALUE="*/"/>
    <PROPERTY NAME="rubricate.aliases" VALUE="golang"/>
    <PROPERTY NAME="rubricate.kind.LITERAL3" VALUE="string.char"/>
    <PROPERTY NAME="rubricate.kind.LITERAL4" VALUE="string.escape"/>
  </PROPS>

  <RULES IGNORE_CASE="FALSE">
    <SPAN TYPE="COMMENT1">
      <BEGIN>/*</BEGIN>
      <END>*/</END>
    </SPAN>
    <EOL_SPAN TYPE="COMMENT3" AT_LINE_START="TRUE">//go:</EOL_SPAN>
    <EOL_SPAN TYPE="COMMENT2">//</EOL_SPAN>
    <SPAN TYPE="LITERAL1" NO_LINE_BREAK="TRUE" DELEGATE="STRING">
      <BEGIN>"</BEGIN>
      <END>"</END>
    </SPAN>
    <SPAN TYPE="LITERAL1">
      <BEGIN>`</BEGIN>
      <END>`</END>
    </SPAN>
    <SPAN TYPE="LITERAL3" ESCAPE="\" NO_LINE_BREAK="TRUE">
      <BEGIN>'</BEGIN>
      <END>'</END>
    </SPAN>
    <SEQ_REGEXP TYPE="DIGIT" HASH_CHARS="0123456789" AT_WORD_START="TRUE">0[xX][\da-fA-F_.]+(?:[pP][+-]?\d+)?i?|0[bBoO][\d_]+|\d[\d_]*(?:\.[\d_]*)?(?:[eE][+-]?[\d_]+)?i?</SEQ_REGEXP>
    <SEQ TYPE="OPERATOR">...</SEQ>
    <SEQ_REGEXP TYPE="DIGIT" HASH_CHAR=".">\.\d[\d_]*(?:[eE][+-]?[\d_]+)?i?</SEQ_REGEXP>
    <MARK_PREVIOUS TYPE="FUNCTION" MATCH_TYPE="CONTEXT">(</MARK_PREVIOUS>
    <SEQ TYPE="OPERATOR">:=</SEQ>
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
    <KEYWORDS>
      <KEYWORD1>break</KEYWORD1>
      <KEYWORD1>case</KEYWORD1>
      <KEYWORD1>chan</KEYWORD1>
      <KEYWORD1>const</KEYWORD1>
      <KEYWORD1>continue</KEYWORD1>
      <KEYWORD1>default</KEYWORD1>
      <KEYWORD1>defer</KEYWORD1>
      <KEYWORD1>else</KEYWORD1>
      <KEYWORD1>fallthrough</KEYWORD1>
      <KEYWORD1>for</KEYWORD1>
      <KEYWORD1>func</KEYWORD1>
      <KEYWORD1>go</KEYWORD1>
      <KEYWORD1>goto</KEYWORD1>
      <KEYWORD1>if</KEYWORD1>
      <KEYWORD1>import</KEYWORD1>
      <KEYWORD1>interface</KEYWORD1>
      <KEYWORD1>map</KEYWORD1>
      <KEYWORD1>package</KEYWORD1>
      <KEYWORD1>range</KEYWORD1>
      <KEYWORD1>return</KEYWORD1>
      <KEYWORD1>select</KEYWORD1>
      <KEYWORD1>struct</KEYWORD1>
      <KEYWORD1>switch</KEYWORD1>
      <KEYWORD1>type</KEYWORD1>
      <KEYWORD1>var</KEYWORD1>

      <KEYWORD3>any</KEYWORD3>
      <KEYWORD3>bool</KEYWORD3>
      <KEYWORD3>byte</KEYWORD3>
      <KEYWORD3>comparable</KEYWORD3>
      <KEYWORD3>complex64</KEYWORD3>
      <KEYWORD3>complex128</KEYWORD3>
      <KEYWORD3>error</KEYWORD3>
      <KEYWORD3>float32</KEYWORD3>
      <KEYWORD3>float64</KEYWORD3>
      <KEYWORD3>int</KEYWORD3>
      <KEYWORD3>int8</KEYWORD3>
      <KEYWORD3>int16</KEYWORD3>
      <KEYWORD3>int32</KEYWORD3>
      <KEYWORD3>int64</KEYWORD3>
      <KEYWORD3>rune</KEYWORD3>
      <KEYWORD3>string</KEYWORD3>
      <KEYWORD3>uint</KEYWORD3>
      <KEYWORD3>uint8</KEYWORD3>
      <KEYWORD3>uint16</KEYWORD3>
      <KEYWORD3>uint32</KEYWORD3>
      <KEYWORD3>uint64</KEYWORD3>
      <KEYWORD3>uintptr</KEYWORD3>

      <KEYWORD4>append</KEYWORD4>
      <KEYWORD4>cap</KEYWORD4>
      <KEYWORD4>clear</KEYWORD4>
      <KEYWORD4>close</KEYWORD4>
      <KEYWORD4>complex</KEYWORD4>
      <KEYWORD4>copy</KEYWORD4>
      <KEYWORD4>delete</KEYWORD4>
      <KEYWORD4>imag</KEYWORD4>
      <KEYWORD4>len</KEYWORD4>
      <KEYWORD4>make</KEYWORD4>
      <KEYWORD4>max</KEYWORD4>
      <KEYWORD4>min</KEYWORD4>
      <KEYWORD4>new</KEYWORD4>
      <KEYWORD4>panic</KEYWORD4>
      <KEYWORD4>print</KEYWORD4>
      <KEYWORD4>println</KEYWORD4>
      <KEYWORD4>real</KEYWORD4>
      <KEYWORD4>recover</KEYWORD4>

      <LITERAL2>true</LITERAL2>
      <LITERAL2>false</LITERAL2>
      <LITERAL2>iota</LITERAL2>
      <LITERAL2>nil</LITERAL2>
    </KEYWORDS>
  </RULES>

  <RULES SET="STRING" IGNORE_CASE="FALSE" DEFAULT="LITERAL1">
    <SEQ_REGEXP TYPE="LITERAL4" HASH_CHAR="\">\\(?:[0-7]{3}|x[0-9a-fA-F]{2}|u[0-9a-fA-F]{4}|U[0-9a-fA-F]{8}|.)</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="LITERAL4" HASH_CHAR="%">%[-+#\d.*\[\]]*[bcdeEfFgGoOpqstTUvwxX%]</SEQ_REGEXP>
  </RULES>
</MODE>
