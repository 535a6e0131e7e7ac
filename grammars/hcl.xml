<?xml version="1.0"?>
<!-- The native syntax of HCL 2, with the names that Terraform and OpenTofu give a meaning.
     SPDX-License-Identifier: MIT OR Apache-2.0 -->
<!DOCTYPE MODE SYSTEM "xmode.dtd">
<MODE>
  <PROPS>
    <PROPERTY NAME="lineComment" VALUE="#"/>
    <PROPERTY NAME="commentStart" VALUE="/*"/>
    <PROPERTY NAME="commentEnd" VALUE="*/"/>
    <PROPERTY NAME="rubricate.aliases" VALUE="terraform tf tfvars opentofu"/>
    <PROPERTY NAME="rubricate.kind.LITERAL2" VALUE="constant"/>
    <PROPERTY NAME="rubricate.kind.LITERAL4" VALUE="string.escape"/>
    <PROPERTY NAME="rubricate.kind.LABEL" VALUE="property"/>
    <!-- Templates nest. -->
    <PROPERTY NAME="rubricate.allow" VALUE="unbounded-nesting"/>
  </PROPS>

  <RULES IGNORE_CASE="FALSE" NO_WORD_SEP="_-">
    <EOL_SPAN TYPE="COMMENT2">#</EOL_SPAN>
    <EOL_SPAN TYPE="COMMENT2">//</EOL_SPAN>
    <SPAN TYPE="COMMENT1">
      <BEGIN>/*</BEGIN>
      <END>*/</END>
    </SPAN>
    <SPAN TYPE="LITERAL1" NO_LINE_BREAK="TRUE" DELEGATE="STRING">
      <BEGIN>"</BEGIN>
      <END>"</END>
    </SPAN>
    <SPAN_REGEXP TYPE="LITERAL1" HASH_CHAR="&lt;" DELEGATE="TEMPLATE">
      <BEGIN>&lt;&lt;-?([A-Za-z_][\w-]*)\s*$</BEGIN>
      <END REGEXP="TRUE" AT_WHITESPACE_END="TRUE">$1\s*$</END>
    </SPAN_REGEXP>
    <SEQ_REGEXP TYPE="DIGIT" HASH_CHARS="0123456789" AT_WORD_START="TRUE">\d+(?:\.\d+)?(?:[eE][+-]?\d+)?</SEQ_REGEXP>
    <SEQ TYPE="OPERATOR">...</SEQ>
    <MARK_FOLLOWING TYPE="LABEL" MATCH_TYPE="CONTEXT">.</MARK_FOLLOWING>
    <MARK_PREVIOUS TYPE="FUNCTION" MATCH_TYPE="CONTEXT">(</MARK_PREVIOUS>
    <SEQ TYPE="OPERATOR" AT_WORD_START="TRUE">-</SEQ>
    <SEQ TYPE="OPERATOR">+</SEQ>
    <SEQ TYPE="OPERATOR">*</SEQ>
    <SEQ TYPE="OPERATOR">/</SEQ>
    <SEQ TYPE="OPERATOR">%</SEQ>
    <SEQ TYPE="OPERATOR">=</SEQ>
    <SEQ TYPE="OPERATOR">&lt;</SEQ>
    <SEQ TYPE="OPERATOR">&gt;</SEQ>
    <SEQ TYPE="OPERATOR">!</SEQ>
    <SEQ TYPE="OPERATOR">&amp;</SEQ>
    <SEQ TYPE="OPERATOR">|</SEQ>
    <SEQ TYPE="OPERATOR">?</SEQ>
    <SEQ TYPE="OPERATOR">:</SEQ>
    <!-- The type of a block, and then its labels. -->
    <SPAN_REGEXP TYPE="KEYWORD3" AT_WHITESPACE_END="TRUE" MATCH_TYPE="KEYWORD1" NO_LINE_BREAK="TRUE">
      <BEGIN>[A-Za-z_][\w-]*+(?=(?: ++(?:"[^"]*+"|[\w-]++))*+ *+\{)</BEGIN>
      <END REGEXP="TRUE">(?=\{)</END>
    </SPAN_REGEXP>
    <SEQ_REGEXP TYPE="LABEL" AT_WORD_START="TRUE">[A-Za-z_][\w-]{0,80}+(?= *+=(?![=&gt;]))</SEQ_REGEXP>
    <KEYWORDS>
      <KEYWORD1>else</KEYWORD1>
      <KEYWORD1>endfor</KEYWORD1>
      <KEYWORD1>endif</KEYWORD1>
      <KEYWORD1>for</KEYWORD1>
      <KEYWORD1>if</KEYWORD1>
      <KEYWORD1>in</KEYWORD1>

      <KEYWORD3>any</KEYWORD3>
      <KEYWORD3>bool</KEYWORD3>
      <KEYWORD3>list</KEYWORD3>
      <KEYWORD3>map</KEYWORD3>
      <KEYWORD3>number</KEYWORD3>
      <KEYWORD3>object</KEYWORD3>
      <KEYWORD3>set</KEYWORD3>
      <KEYWORD3>string</KEYWORD3>
      <KEYWORD3>tuple</KEYWORD3>

      <KEYWORD4>count</KEYWORD4>
      <KEYWORD4>data</KEYWORD4>
      <KEYWORD4>each</KEYWORD4>
      <KEYWORD4>local</KEYWORD4>
      <KEYWORD4>module</KEYWORD4>
      <KEYWORD4>path</KEYWORD4>
      <KEYWORD4>self</KEYWORD4>
      <KEYWORD4>terraform</KEYWORD4>
      <KEYWORD4>var</KEYWORD4>

      <LITERAL2>true</LITERAL2>
      <LITERAL2>false</LITERAL2>
      <LITERAL2>null</LITERAL2>
    </KEYWORDS>
  </RULES>

  <RULES SET="STRING" IGNORE_CASE="FALSE" DEFAULT="LITERAL1">
    <SEQ_REGEXP TYPE="LITERAL4" HASH_CHAR="\">\\(?:u[\da-fA-F]{4}|U[\da-fA-F]{8}|.)</SEQ_REGEXP>
    <IMPORT DELEGATE="TEMPLATE"/>
  </RULES>

  <RULES SET="TEMPLATE" IGNORE_CASE="FALSE" DEFAULT="LITERAL1">
    <SEQ_REGEXP TYPE="LITERAL4" HASH_CHARS="$%">\$\$\{|%%\{</SEQ_REGEXP>
    <!-- A plain reference or directive is one placeholder. Anything more is coloured as code. -->
    <SEQ_REGEXP TYPE="LITERAL4" HASH_CHARS="$%">[$%]\{[\w.,\[\]*~ -]++\}</SEQ_REGEXP>
    <SPAN_REGEXP TYPE="LITERAL4" HASH_CHARS="$%" DELEGATE="EXPRESSION">
      <BEGIN>[$%]\{~?</BEGIN>
      <END REGEXP="TRUE">~?\}</END>
    </SPAN_REGEXP>
  </RULES>

  <!-- Code in a template: the only place where braces have to be counted. -->
  <RULES SET="EXPRESSION" IGNORE_CASE="FALSE" NO_WORD_SEP="_-">
    <SPAN TYPE="NULL" DELEGATE="EXPRESSION">
      <BEGIN>{</BEGIN>
      <END>}</END>
    </SPAN>
    <IMPORT DELEGATE="MAIN"/>
  </RULES>
</MODE>
