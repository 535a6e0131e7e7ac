<?xml version="1.0"?>
<!-- Lua 5.5.
     SPDX-License-Identifier: MIT OR Apache-2.0 -->
<!DOCTYPE MODE SYSTEM "xmode.dtd">
<MODE>
  <PROPS>
    <PROPERTY NAME="lineComment" VALUE="--"/>
    <PROPERTY NAME="commentStart" VALUE="--[["/>
    <PROPERTY NAME="commentEnd" VALUE="]]"/>
    <PROPERTY NAME="rubricate.kind.LITERAL4" VALUE="string.escape"/>
    <PROPERTY NAME="rubricate.kind.MARKUP" VALUE="attribute"/>
  </PROPS>

  <RULES IGNORE_CASE="FALSE">
    <!-- A bracket drawn as a ruler is too long to remember, so any other ruler closes it. -->
    <SPAN_REGEXP TYPE="COMMENT1" HASH_CHAR="-">
      <BEGIN>--\[={48,}\[</BEGIN>
      <END REGEXP="TRUE">\]={48,}\]</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="LITERAL1" HASH_CHAR="[">
      <BEGIN>\[={48,}\[</BEGIN>
      <END REGEXP="TRUE">\]={48,}\]</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="COMMENT1" HASH_CHAR="-">
      <BEGIN>--\[(=*)\[</BEGIN>
      <END>]$1]</END>
    </SPAN_REGEXP>
    <EOL_SPAN TYPE="COMMENT3">---</EOL_SPAN>
    <EOL_SPAN TYPE="COMMENT2">--</EOL_SPAN>
    <EOL_SPAN TYPE="COMMENT2" AT_LINE_START="TRUE">#!</EOL_SPAN>
    <SPAN_REGEXP TYPE="LITERAL1" HASH_CHAR="[">
      <BEGIN>\[(=*)\[</BEGIN>
      <END>]$1]</END>
    </SPAN_REGEXP>
    <SPAN TYPE="LITERAL1" NO_LINE_BREAK="TRUE" DELEGATE="STRING">
      <BEGIN>"</BEGIN>
      <END>"</END>
    </SPAN>
    <SPAN TYPE="LITERAL1" NO_LINE_BREAK="TRUE" DELEGATE="STRING">
      <BEGIN>'</BEGIN>
      <END>'</END>
    </SPAN>
    <SEQ_REGEXP TYPE="DIGIT" HASH_CHARS="0123456789" AT_WORD_START="TRUE">0[xX][\da-fA-F.]+(?:[pP][+-]?\d+)?|\d+(?:\.\d*)?(?:[eE][+-]?\d+)?</SEQ_REGEXP>
    <SEQ TYPE="OPERATOR">...</SEQ>
    <SEQ TYPE="OPERATOR">..</SEQ>
    <SEQ_REGEXP TYPE="DIGIT" HASH_CHAR=".">\.\d+(?:[eE][+-]?\d+)?</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="LABEL" HASH_CHAR=":">::\w+::</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="MARKUP" HASH_CHAR="&lt;">&lt;(?:const|close)&gt;</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="KEYWORD1" HASH_CHAR="G" AT_WHITESPACE_END="TRUE">global(?= +[A-Za-z_*]| *&lt;const)</SEQ_REGEXP>
    <!-- The name of a member is never a keyword. -->
    <SPAN_REGEXP TYPE="FUNCTION" HASH_CHAR="." MATCH_TYPE="CONTEXT" NO_LINE_BREAK="TRUE">
      <BEGIN>\.(?=\w+\()</BEGIN>
      <END>(</END>
    </SPAN_REGEXP>
    <MARK_FOLLOWING TYPE="NULL">.</MARK_FOLLOWING>
    <MARK_PREVIOUS TYPE="FUNCTION" MATCH_TYPE="CONTEXT">(</MARK_PREVIOUS>
    <SEQ TYPE="OPERATOR">+</SEQ>
    <SEQ TYPE="OPERATOR">-</SEQ>
    <SEQ TYPE="OPERATOR">*</SEQ>
    <SEQ TYPE="OPERATOR">/</SEQ>
    <SEQ TYPE="OPERATOR">%</SEQ>
    <SEQ TYPE="OPERATOR">=</SEQ>
    <SEQ TYPE="OPERATOR">&lt;</SEQ>
    <SEQ TYPE="OPERATOR">&gt;</SEQ>
    <SEQ TYPE="OPERATOR">&amp;</SEQ>
    <SEQ TYPE="OPERATOR">|</SEQ>
    <SEQ TYPE="OPERATOR">^</SEQ>
    <SEQ TYPE="OPERATOR">~</SEQ>
    <SEQ TYPE="OPERATOR">#</SEQ>
    <KEYWORDS>
      <KEYWORD1>and</KEYWORD1>
      <KEYWORD1>break</KEYWORD1>
      <KEYWORD1>do</KEYWORD1>
      <KEYWORD1>else</KEYWORD1>
      <KEYWORD1>elseif</KEYWORD1>
      <KEYWORD1>end</KEYWORD1>
      <KEYWORD1>for</KEYWORD1>
      <KEYWORD1>function</KEYWORD1>
      <KEYWORD1>goto</KEYWORD1>
      <KEYWORD1>if</KEYWORD1>
      <KEYWORD1>in</KEYWORD1>
      <KEYWORD1>local</KEYWORD1>
      <KEYWORD1>not</KEYWORD1>
      <KEYWORD1>or</KEYWORD1>
      <KEYWORD1>repeat</KEYWORD1>
      <KEYWORD1>return</KEYWORD1>
      <KEYWORD1>then</KEYWORD1>
      <KEYWORD1>until</KEYWORD1>
      <KEYWORD1>while</KEYWORD1>

      <KEYWORD4>assert</KEYWORD4>
      <KEYWORD4>collectgarbage</KEYWORD4>
      <KEYWORD4>dofile</KEYWORD4>
      <KEYWORD4>error</KEYWORD4>
      <KEYWORD4>getmetatable</KEYWORD4>
      <KEYWORD4>ipairs</KEYWORD4>
      <KEYWORD4>load</KEYWORD4>
      <KEYWORD4>loadfile</KEYWORD4>
      <KEYWORD4>next</KEYWORD4>
      <KEYWORD4>pairs</KEYWORD4>
      <KEYWORD4>pcall</KEYWORD4>
      <KEYWORD4>print</KEYWORD4>
      <KEYWORD4>rawequal</KEYWORD4>
      <KEYWORD4>rawget</KEYWORD4>
      <KEYWORD4>rawlen</KEYWORD4>
      <KEYWORD4>rawset</KEYWORD4>
      <KEYWORD4>require</KEYWORD4>
      <KEYWORD4>select</KEYWORD4>
      <KEYWORD4>setmetatable</KEYWORD4>
      <KEYWORD4>tonumber</KEYWORD4>
      <KEYWORD4>tostring</KEYWORD4>
      <KEYWORD4>type</KEYWORD4>
      <KEYWORD4>warn</KEYWORD4>
      <KEYWORD4>xpcall</KEYWORD4>
      <KEYWORD4>coroutine</KEYWORD4>
      <KEYWORD4>debug</KEYWORD4>
      <KEYWORD4>io</KEYWORD4>
      <KEYWORD4>math</KEYWORD4>
      <KEYWORD4>os</KEYWORD4>
      <KEYWORD4>package</KEYWORD4>
      <KEYWORD4>string</KEYWORD4>
      <KEYWORD4>table</KEYWORD4>
      <KEYWORD4>utf8</KEYWORD4>
      <KEYWORD4>self</KEYWORD4>
      <KEYWORD4>_ENV</KEYWORD4>
      <KEYWORD4>_G</KEYWORD4>
      <KEYWORD4>_VERSION</KEYWORD4>

      <LITERAL2>true</LITERAL2>
      <LITERAL2>false</LITERAL2>
      <LITERAL2>nil</LITERAL2>
    </KEYWORDS>
  </RULES>

  <RULES SET="STRING" IGNORE_CASE="FALSE" DEFAULT="LITERAL1">
    <!-- A span that is open at the end of a line keeps the one around it open. This one closes, on no text,
         as the next line begins. -->
    <SPAN_REGEXP TYPE="LITERAL4" HASH_CHAR="\">
      <BEGIN>\\$</BEGIN>
      <END REGEXP="TRUE" AT_LINE_START="TRUE">^</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="LITERAL4" HASH_CHAR="\">
      <BEGIN>\\z\s*$</BEGIN>
      <END REGEXP="TRUE">(?=\S)</END>
    </SPAN_REGEXP>
    <SEQ_REGEXP TYPE="LITERAL4" HASH_CHAR="\">\\(?:\d{1,3}|x[0-9a-fA-F]{2}|u\{[0-9a-fA-F]+\}|.)</SEQ_REGEXP>
  </RULES>
</MODE>
