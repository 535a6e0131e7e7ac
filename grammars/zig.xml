<?xml version="1.0"?>
<!-- Zig 0.15, and its object notation.
     SPDX-License-Identifier: MIT OR Apache-2.0 -->
<!DOCTYPE MODE SYSTEM "xmode.dtd">
<MODE>
  <PROPS>
    <PROPERTY NAME="lineComment" VALUE="//"/>
    <PROPERTY NAME="rubricate.aliases" VALUE="zon"/>
    <PROPERTY NAME="rubricate.kind.LITERAL2" VALUE="constant"/>
    <PROPERTY NAME="rubricate.kind.LITERAL3" VALUE="string.char"/>
    <PROPERTY NAME="rubricate.kind.LITERAL4" VALUE="string.escape"/>
    <PROPERTY NAME="rubricate.kind.LABEL" VALUE="property"/>
    <PROPERTY NAME="rubricate.kind.COMMENT4" VALUE="label"/>
  </PROPS>

  <RULES IGNORE_CASE="FALSE">
    <EOL_SPAN_REGEXP TYPE="COMMENT3" HASH_CHAR="/">//(?:/(?!/)|!)</EOL_SPAN_REGEXP>
    <EOL_SPAN TYPE="COMMENT2">//</EOL_SPAN>
    <SPAN TYPE="LITERAL1" NO_LINE_BREAK="TRUE" DELEGATE="STRING">
      <BEGIN>"</BEGIN>
      <END>"</END>
    </SPAN>
    <EOL_SPAN TYPE="LITERAL1">\\</EOL_SPAN>
    <SPAN TYPE="LITERAL3" ESCAPE="\" NO_LINE_BREAK="TRUE">
      <BEGIN>'</BEGIN>
      <END>'</END>
    </SPAN>
    <!-- A name in quotes. -->
    <SPAN TYPE="LITERAL1" ESCAPE="\" NO_LINE_BREAK="TRUE">
      <BEGIN>@"</BEGIN>
      <END>"</END>
    </SPAN>
    <SEQ_REGEXP TYPE="KEYWORD4" HASH_CHAR="@">@\w+</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="DIGIT" HASH_CHARS="0123456789" AT_WORD_START="TRUE">0x[\da-fA-F_]+(?:\.[\da-fA-F_]+)?(?:[pP][+-]?\d+)?|0[bo][\d_]+|\d[\d_]*(?:\.\d[\d_]*)?(?:[eE][+-]?[\d_]+)?</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="OPERATOR" HASH_CHAR=".">\.\.\.?</SEQ_REGEXP>
    <!-- The name of a member is never a keyword. -->
    <SPAN_REGEXP TYPE="FUNCTION" HASH_CHAR="." MATCH_TYPE="CONTEXT" NO_LINE_BREAK="TRUE">
      <BEGIN>\.(?=[a-z_]\w*+\()</BEGIN>
      <END REGEXP="TRUE">(?!\w)</END>
    </SPAN_REGEXP>
    <MARK_FOLLOWING TYPE="LABEL" MATCH_TYPE="CONTEXT">.</MARK_FOLLOWING>
    <SEQ_REGEXP TYPE="KEYWORD3" HASH_CHARS="IU" AT_WORD_START="TRUE">[iu]\d{1,5}\b</SEQ_REGEXP>
    <MARK_PREVIOUS TYPE="FUNCTION" MATCH_TYPE="CONTEXT">(</MARK_PREVIOUS>
    <SEQ_REGEXP TYPE="COMMENT4" HASH_CHAR=":" AT_WORD_START="TRUE">:[a-z_]\w*</SEQ_REGEXP>
    <MARK_PREVIOUS TYPE="LABEL" MATCH_TYPE="OPERATOR">:</MARK_PREVIOUS>
    <!-- By convention UPPER_CASE is a constant and CamelCase a type, or a function that returns one. -->
    <SEQ_REGEXP TYPE="LITERAL2" AT_WORD_START="TRUE">[A-Z][A-Z\d_]{1,63}+(?![a-z])</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="KEYWORD3" AT_WORD_START="TRUE">[A-Z]\w*</SEQ_REGEXP>
    <IMPORT DELEGATE="c::OPERATORS"/>
    <KEYWORDS>
      <KEYWORD1>addrspace</KEYWORD1>
      <KEYWORD1>align</KEYWORD1>
      <KEYWORD1>allowzero</KEYWORD1>
      <KEYWORD1>and</KEYWORD1>
      <KEYWORD1>anyframe</KEYWORD1>
      <KEYWORD1>asm</KEYWORD1>
      <KEYWORD1>async</KEYWORD1>
      <KEYWORD1>await</KEYWORD1>
      <KEYWORD1>break</KEYWORD1>
      <KEYWORD1>callconv</KEYWORD1>
      <KEYWORD1>catch</KEYWORD1>
      <KEYWORD1>comptime</KEYWORD1>
      <KEYWORD1>const</KEYWORD1>
      <KEYWORD1>continue</KEYWORD1>
      <KEYWORD1>defer</KEYWORD1>
      <KEYWORD1>else</KEYWORD1>
      <KEYWORD1>enum</KEYWORD1>
      <KEYWORD1>errdefer</KEYWORD1>
      <KEYWORD1>error</KEYWORD1>
      <KEYWORD1>export</KEYWORD1>
      <KEYWORD1>extern</KEYWORD1>
      <KEYWORD1>fn</KEYWORD1>
      <KEYWORD1>for</KEYWORD1>
      <KEYWORD1>if</KEYWORD1>
      <KEYWORD1>inline</KEYWORD1>
      <KEYWORD1>linksection</KEYWORD1>
      <KEYWORD1>noalias</KEYWORD1>
      <KEYWORD1>noinline</KEYWORD1>
      <KEYWORD1>nosuspend</KEYWORD1>
      <KEYWORD1>opaque</KEYWORD1>
      <KEYWORD1>or</KEYWORD1>
      <KEYWORD1>orelse</KEYWORD1>
      <KEYWORD1>packed</KEYWORD1>
      <KEYWORD1>pub</KEYWORD1>
      <KEYWORD1>resume</KEYWORD1>
      <KEYWORD1>return</KEYWORD1>
      <KEYWORD1>struct</KEYWORD1>
      <KEYWORD1>suspend</KEYWORD1>
      <KEYWORD1>switch</KEYWORD1>
      <KEYWORD1>test</KEYWORD1>
      <KEYWORD1>threadlocal</KEYWORD1>
      <KEYWORD1>try</KEYWORD1>
      <KEYWORD1>union</KEYWORD1>
      <KEYWORD1>unreachable</KEYWORD1>
      <KEYWORD1>usingnamespace</KEYWORD1>
      <KEYWORD1>var</KEYWORD1>
      <KEYWORD1>volatile</KEYWORD1>
      <KEYWORD1>while</KEYWORD1>

      <KEYWORD3>anyerror</KEYWORD3>
      <KEYWORD3>anyopaque</KEYWORD3>
      <KEYWORD3>anytype</KEYWORD3>
      <KEYWORD3>bool</KEYWORD3>
      <KEYWORD3>c_char</KEYWORD3>
      <KEYWORD3>c_int</KEYWORD3>
      <KEYWORD3>c_long</KEYWORD3>
      <KEYWORD3>c_longdouble</KEYWORD3>
      <KEYWORD3>c_longlong</KEYWORD3>
      <KEYWORD3>c_short</KEYWORD3>
      <KEYWORD3>c_uint</KEYWORD3>
      <KEYWORD3>c_ulong</KEYWORD3>
      <KEYWORD3>c_ulonglong</KEYWORD3>
      <KEYWORD3>c_ushort</KEYWORD3>
      <KEYWORD3>comptime_float</KEYWORD3>
      <KEYWORD3>comptime_int</KEYWORD3>
      <KEYWORD3>f16</KEYWORD3>
      <KEYWORD3>f32</KEYWORD3>
      <KEYWORD3>f64</KEYWORD3>
      <KEYWORD3>f80</KEYWORD3>
      <KEYWORD3>f128</KEYWORD3>
      <KEYWORD3>isize</KEYWORD3>
      <KEYWORD3>noreturn</KEYWORD3>
      <KEYWORD3>type</KEYWORD3>
      <KEYWORD3>usize</KEYWORD3>
      <KEYWORD3>void</KEYWORD3>

      <LITERAL2>true</LITERAL2>
      <LITERAL2>false</LITERAL2>
      <LITERAL2>null</LITERAL2>
      <LITERAL2>undefined</LITERAL2>
    </KEYWORDS>
  </RULES>

  <RULES SET="STRING" IGNORE_CASE="FALSE" DEFAULT="LITERAL1">
    <SEQ_REGEXP TYPE="LITERAL4" HASH_CHAR="\">\\(?:x[\da-fA-F]{2}|u\{[\da-fA-F]+\}|.)</SEQ_REGEXP>
    <!-- The placeholders of std.fmt. -->
    <SEQ_REGEXP TYPE="LITERAL4" HASH_CHARS="{}">\{\{|\}\}|\{[\w:.&lt;&gt;^?!*\[\]]*\}</SEQ_REGEXP>
  </RULES>
</MODE>
