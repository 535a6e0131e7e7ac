<?xml version="1.0"?>
<!-- Protocol Buffers: proto2, proto3 and the editions.
     SPDX-License-Identifier: MIT OR Apache-2.0 -->
<!DOCTYPE MODE SYSTEM "xmode.dtd">
<MODE>
  <PROPS>
    <PROPERTY NAME="lineComment" VALUE="//"/>
    <PROPERTY NAME="commentStart" VALUE="/*"/>
    <PROPERTY NAME="commentEnd" VALUE="*/"/>
    <PROPERTY NAME="rubricate.aliases" VALUE="proto proto3"/>
    <PROPERTY NAME="rubricate.kind.LITERAL2" VALUE="constant"/>
    <PROPERTY NAME="rubricate.kind.LITERAL4" VALUE="string.escape"/>
    <PROPERTY NAME="rubricate.kind.LABEL" VALUE="property"/>
  </PROPS>

  <RULES IGNORE_CASE="FALSE">
    <EOL_SPAN TYPE="COMMENT2">//</EOL_SPAN>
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
    <SEQ_REGEXP TYPE="DIGIT" HASH_CHARS="0123456789" AT_WORD_START="TRUE">0[xX][\da-fA-F]+|\d+(?:\.\d*)?(?:[eE][+-]?\d+)?</SEQ_REGEXP>
    <SPAN_REGEXP TYPE="FUNCTION" HASH_CHAR="R" AT_WORD_START="TRUE" MATCH_TYPE="KEYWORD1" NO_LINE_BREAK="TRUE">
      <BEGIN>rpc +(?=\w)</BEGIN>
      <END REGEXP="TRUE">(?!\w)</END>
    </SPAN_REGEXP>
    <MARK_PREVIOUS TYPE="LABEL" MATCH_TYPE="CONTEXT">:</MARK_PREVIOUS>
    <SEQ TYPE="OPERATOR">=</SEQ>
    <SEQ TYPE="OPERATOR">-</SEQ>
    <SEQ TYPE="OPERATOR">&lt;</SEQ>
    <SEQ TYPE="OPERATOR">&gt;</SEQ>
    <!-- By convention UPPER_CASE is a value of an enum and CamelCase a type. -->
    <SEQ_REGEXP TYPE="LITERAL2" AT_WORD_START="TRUE">[A-Z][A-Z\d_]{1,80}+(?![a-z])</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="KEYWORD3" AT_WORD_START="TRUE">[A-Z]\w*</SEQ_REGEXP>
    <!-- A field or an option, which may be named as a keyword is. -->
    <SEQ_REGEXP TYPE="LABEL" AT_WORD_START="TRUE">(?!(?:syntax|edition) *=\s*["'])[a-z_]\w{0,80}+(?=\)? *+=)</SEQ_REGEXP>
    <KEYWORDS>
      <KEYWORD1>edition</KEYWORD1>
      <KEYWORD1>enum</KEYWORD1>
      <KEYWORD1>export</KEYWORD1>
      <KEYWORD1>extend</KEYWORD1>
      <KEYWORD1>extensions</KEYWORD1>
      <KEYWORD1>group</KEYWORD1>
      <KEYWORD1>import</KEYWORD1>
      <KEYWORD1>local</KEYWORD1>
      <KEYWORD1>max</KEYWORD1>
      <KEYWORD1>message</KEYWORD1>
      <KEYWORD1>oneof</KEYWORD1>
      <KEYWORD1>option</KEYWORD1>
      <KEYWORD1>optional</KEYWORD1>
      <KEYWORD1>package</KEYWORD1>
      <KEYWORD1>public</KEYWORD1>
      <KEYWORD1>repeated</KEYWORD1>
      <KEYWORD1>required</KEYWORD1>
      <KEYWORD1>reserved</KEYWORD1>
      <KEYWORD1>returns</KEYWORD1>
      <KEYWORD1>service</KEYWORD1>
      <KEYWORD1>stream</KEYWORD1>
      <KEYWORD1>syntax</KEYWORD1>
      <KEYWORD1>to</KEYWORD1>
      <KEYWORD1>weak</KEYWORD1>

      <KEYWORD3>bool</KEYWORD3>
      <KEYWORD3>bytes</KEYWORD3>
      <KEYWORD3>double</KEYWORD3>
      <KEYWORD3>fixed32</KEYWORD3>
      <KEYWORD3>fixed64</KEYWORD3>
      <KEYWORD3>float</KEYWORD3>
      <KEYWORD3>int32</KEYWORD3>
      <KEYWORD3>int64</KEYWORD3>
      <KEYWORD3>map</KEYWORD3>
      <KEYWORD3>sfixed32</KEYWORD3>
      <KEYWORD3>sfixed64</KEYWORD3>
      <KEYWORD3>sint32</KEYWORD3>
      <KEYWORD3>sint64</KEYWORD3>
      <KEYWORD3>string</KEYWORD3>
      <KEYWORD3>uint32</KEYWORD3>
      <KEYWORD3>uint64</KEYWORD3>

      <LITERAL2>true</LITERAL2>
      <LITERAL2>false</LITERAL2>
      <LITERAL2>inf</LITERAL2>
      <LITERAL2>nan</LITERAL2>
    </KEYWORDS>
  </RULES>

  <RULES SET="STRING" IGNORE_CASE="FALSE" DEFAULT="LITERAL1">
    <SEQ_REGEXP TYPE="LITERAL4" HASH_CHAR="\">\\(?:[0-7]{1,3}|[xX][\da-fA-F]{1,2}|u[\da-fA-F]{4}|U[\da-fA-F]{8}|.)</SEQ_REGEXP>
  </RULES>
</MODE>
