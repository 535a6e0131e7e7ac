<?xml version="1.0"?>
<!-- PowerShell 7.
     SPDX-License-Identifier: MIT OR Apache-2.0 -->
<!DOCTYPE MODE SYSTEM "xmode.dtd">
<MODE>
  <PROPS>
    <PROPERTY NAME="lineComment" VALUE="#"/>
    <PROPERTY NAME="commentStart" VALUE="&lt;#"/>
    <PROPERTY NAME="commentEnd" VALUE="#&gt;"/>
    <PROPERTY NAME="rubricate.aliases" VALUE="pwsh ps1 psm1 posh"/>
    <PROPERTY NAME="rubricate.kind.LITERAL2" VALUE="constant"/>
    <PROPERTY NAME="rubricate.kind.LITERAL3" VALUE="property"/>
    <PROPERTY NAME="rubricate.kind.LITERAL4" VALUE="string.escape"/>
    <PROPERTY NAME="rubricate.kind.LABEL" VALUE="variable"/>
    <PROPERTY NAME="rubricate.kind.MARKUP" VALUE="attribute"/>
    <!-- Subexpressions nest. -->
    <PROPERTY NAME="rubricate.allow" VALUE="unbounded-nesting"/>
  </PROPS>

  <RULES IGNORE_CASE="TRUE" NO_WORD_SEP="_-/\">
    <SPAN TYPE="COMMENT1">
      <BEGIN>&lt;#</BEGIN>
      <END>#&gt;</END>
    </SPAN>
    <EOL_SPAN TYPE="COMMENT2" AT_WORD_START="TRUE">#</EOL_SPAN>
    <SPAN_REGEXP TYPE="LITERAL1" HASH_CHAR="@" DELEGATE="HERE_STRING">
      <BEGIN>@"\s*$</BEGIN>
      <END AT_LINE_START="TRUE">"@</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="LITERAL1" HASH_CHAR="@">
      <BEGIN>@'\s*$</BEGIN>
      <END AT_LINE_START="TRUE">'@</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="LITERAL1" HASH_CHAR="&quot;" DELEGATE="STRING">
      <BEGIN>"</BEGIN>
      <END REGEXP="TRUE">"(?!")</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="LITERAL1" HASH_CHAR="'" DELEGATE="VERBATIM_STRING">
      <BEGIN>'</BEGIN>
      <END REGEXP="TRUE">'(?!')</END>
    </SPAN_REGEXP>
    <SEQ_REGEXP TYPE="LITERAL4" HASH_CHAR="`">`.?</SEQ_REGEXP>
    <!-- The rest of the line goes to a program as it stands. -->
    <EOL_SPAN TYPE="NULL" AT_WORD_START="TRUE" MATCH_TYPE="OPERATOR">--%</EOL_SPAN>
    <SEQ_REGEXP TYPE="LITERAL2" HASH_CHAR="$">\$(?:true|false|null)\b</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="LABEL" HASH_CHARS="$@">\$(?:\w+(?::\w+)?|\{[^{}]*\}|[$?^])|@\w+</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="OPERATOR" HASH_CHAR="-">-(?:[ci]?(?:eq|ne|[gl][et]|(?:not)?(?:like|match|contains|in)|replace|split)|is(?:not)?|as|b?(?:and|x?or|not)|sh[lr]|join|f)(?![\w-])</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="MARKUP" HASH_CHAR="-" AT_WORD_START="TRUE">--?[a-z][\w-]*</SEQ_REGEXP>
    <!-- An attribute, and then a type. -->
    <SPAN_REGEXP TYPE="MARKUP" HASH_CHAR="[" MATCH_TYPE="CONTEXT" NO_LINE_BREAK="TRUE">
      <BEGIN>\[(?=[a-z][\w.]*+\()</BEGIN>
      <END>(</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="KEYWORD3" HASH_CHAR="[" MATCH_TYPE="CONTEXT" NO_LINE_BREAK="TRUE">
      <BEGIN>\[(?=[a-z][\w.]*+[\[\],])</BEGIN>
      <END REGEXP="TRUE">(?![\w.])</END>
    </SPAN_REGEXP>
    <SEQ_REGEXP TYPE="DIGIT" HASH_CHARS="0123456789" AT_WORD_START="TRUE">(?:0x[\da-f]{1,16}+|\d{1,32}+(?:\.\d{1,32}+)?(?:e[+-]?\d{1,4})?)(?:u?[lsy]|[dnu])?(?:[kmgtp]b)?(?!\w)</SEQ_REGEXP>
    <SEQ TYPE="OPERATOR">..</SEQ>
    <!-- The name of a member is never a keyword. A dot in the midst of a word is part of a file's name. -->
    <SPAN_REGEXP TYPE="FUNCTION" HASH_CHARS=".:" AT_WORD_START="TRUE" MATCH_TYPE="CONTEXT" NO_LINE_BREAK="TRUE">
      <BEGIN>(?:\.|::)(?=\w++\()</BEGIN>
      <END REGEXP="TRUE">(?!\w)</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="LITERAL3" HASH_CHARS=".:" AT_WORD_START="TRUE" MATCH_TYPE="CONTEXT" NO_LINE_BREAK="TRUE">
      <BEGIN>(?:\.|::)(?=[a-z_])</BEGIN>
      <END REGEXP="TRUE">(?!\w)</END>
    </SPAN_REGEXP>
    <MARK_FOLLOWING TYPE="NULL">.</MARK_FOLLOWING>
    <SPAN_REGEXP TYPE="FUNCTION" HASH_CHAR="F" AT_WHITESPACE_END="TRUE" MATCH_TYPE="KEYWORD1" NO_LINE_BREAK="TRUE">
      <BEGIN>(?:function|filter) +(?=\w)</BEGIN>
      <END REGEXP="TRUE">(?![\w:.-])</END>
    </SPAN_REGEXP>
    <MARK_PREVIOUS TYPE="FUNCTION" MATCH_TYPE="CONTEXT">(</MARK_PREVIOUS>
    <SEQ TYPE="OPERATOR" AT_WORD_START="TRUE">-</SEQ>
    <SEQ_REGEXP TYPE="OPERATOR" HASH_CHAR="/" AT_WORD_START="TRUE">/(?![a-z])</SEQ_REGEXP>
    <SEQ TYPE="OPERATOR">+</SEQ>
    <SEQ TYPE="OPERATOR">*</SEQ>
    <SEQ TYPE="OPERATOR">%</SEQ>
    <SEQ TYPE="OPERATOR">=</SEQ>
    <SEQ TYPE="OPERATOR">&lt;</SEQ>
    <SEQ TYPE="OPERATOR">&gt;</SEQ>
    <SEQ TYPE="OPERATOR">!</SEQ>
    <SEQ TYPE="OPERATOR">&amp;</SEQ>
    <SEQ TYPE="OPERATOR">|</SEQ>
    <SEQ TYPE="OPERATOR">?</SEQ>
    <!-- A command is named Verb-Noun. -->
    <SEQ_REGEXP TYPE="FUNCTION" AT_WORD_START="TRUE">[a-z]{1,32}+-[a-z][\w-]*</SEQ_REGEXP>
    <!-- A key of a hash table. -->
    <SEQ_REGEXP TYPE="LITERAL3" AT_WORD_START="TRUE">[a-z_]\w{0,63}+(?= *+=)</SEQ_REGEXP>
    <KEYWORDS>
      <KEYWORD1>begin</KEYWORD1>
      <KEYWORD1>break</KEYWORD1>
      <KEYWORD1>catch</KEYWORD1>
      <KEYWORD1>class</KEYWORD1>
      <KEYWORD1>clean</KEYWORD1>
      <KEYWORD1>continue</KEYWORD1>
      <KEYWORD1>default</KEYWORD1>
      <KEYWORD1>do</KEYWORD1>
      <KEYWORD1>dynamicparam</KEYWORD1>
      <KEYWORD1>else</KEYWORD1>
      <KEYWORD1>elseif</KEYWORD1>
      <KEYWORD1>end</KEYWORD1>
      <KEYWORD1>enum</KEYWORD1>
      <KEYWORD1>exit</KEYWORD1>
      <KEYWORD1>finally</KEYWORD1>
      <KEYWORD1>for</KEYWORD1>
      <KEYWORD1>foreach</KEYWORD1>
      <KEYWORD1>function</KEYWORD1>
      <KEYWORD1>hidden</KEYWORD1>
      <KEYWORD1>if</KEYWORD1>
      <KEYWORD1>in</KEYWORD1>
      <KEYWORD1>param</KEYWORD1>
      <KEYWORD1>process</KEYWORD1>
      <KEYWORD1>return</KEYWORD1>
      <KEYWORD1>static</KEYWORD1>
      <KEYWORD1>switch</KEYWORD1>
      <KEYWORD1>throw</KEYWORD1>
      <KEYWORD1>trap</KEYWORD1>
      <KEYWORD1>try</KEYWORD1>
      <KEYWORD1>until</KEYWORD1>
      <KEYWORD1>using</KEYWORD1>
      <KEYWORD1>while</KEYWORD1>
    </KEYWORDS>
  </RULES>

  <RULES SET="VERBATIM_STRING" IGNORE_CASE="FALSE" DEFAULT="LITERAL1">
    <SEQ TYPE="LITERAL4">''</SEQ>
  </RULES>

  <RULES SET="STRING" IGNORE_CASE="FALSE" DEFAULT="LITERAL1">
    <SEQ TYPE="LITERAL4">""</SEQ>
    <IMPORT DELEGATE="HERE_STRING"/>
  </RULES>

  <RULES SET="HERE_STRING" IGNORE_CASE="FALSE" DEFAULT="LITERAL1">
    <SEQ_REGEXP TYPE="LITERAL4" HASH_CHAR="`">`(?:u\{[\da-fA-F]+\}|.)?</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="LITERAL4" HASH_CHAR="$">\$(?:\w+(?::\w+)?|\{[^{}"]*\})</SEQ_REGEXP>
    <!-- A plain reference is one placeholder. Anything more is coloured as code. -->
    <SEQ_REGEXP TYPE="LITERAL4" HASH_CHAR="$">\$\(\$[\w.:]++\)</SEQ_REGEXP>
    <SPAN TYPE="LITERAL4" DELEGATE="SUBEXPRESSION">
      <BEGIN>$(</BEGIN>
      <END>)</END>
    </SPAN>
  </RULES>

  <!-- Code in a string: the only place where parentheses have to be counted. -->
  <RULES SET="SUBEXPRESSION" IGNORE_CASE="TRUE" NO_WORD_SEP="_-/\">
    <SPAN TYPE="NULL" DELEGATE="SUBEXPRESSION">
      <BEGIN>(</BEGIN>
      <END>)</END>
    </SPAN>
    <IMPORT DELEGATE="MAIN"/>
  </RULES>
</MODE>
