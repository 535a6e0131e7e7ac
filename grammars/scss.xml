<?xml version="1.0"?>
<!-- Sass, in its SCSS syntax.
     SPDX-License-Identifier: MIT OR Apache-2.0 -->
<!DOCTYPE MODE SYSTEM "xmode.dtd">
<MODE>
  <PROPS>
    <PROPERTY NAME="lineComment" VALUE="//"/>
    <PROPERTY NAME="commentStart" VALUE="/*"/>
    <PROPERTY NAME="commentEnd" VALUE="*/"/>
    <PROPERTY NAME="rubricate.kind.LITERAL2" VALUE="constant"/>
    <PROPERTY NAME="rubricate.kind.LITERAL3" VALUE="attribute"/>
    <PROPERTY NAME="rubricate.kind.LITERAL4" VALUE="string.escape"/>
    <PROPERTY NAME="rubricate.kind.LABEL" VALUE="property"/>
    <PROPERTY NAME="rubricate.kind.KEYWORD3" VALUE="variable"/>
    <!-- Interpolations nest. -->
    <PROPERTY NAME="rubricate.allow" VALUE="unbounded-nesting"/>
  </PROPS>

  <!-- Selectors, and the starts of statements. Blocks are not counted. -->
  <RULES IGNORE_CASE="FALSE" NO_WORD_SEP="_-">
    <SPAN_REGEXP TYPE="KEYWORD2" HASH_CHAR="@" DELEGATE="MIXIN_NAME">
      <BEGIN>@(?:mixin|include|function)\s+</BEGIN>
      <END REGEXP="TRUE">(?=[;{}])</END>
    </SPAN_REGEXP>
    <SEQ_REGEXP TYPE="KEYWORD2" HASH_CHAR="@">@(?:extend|at-root)\b</SEQ_REGEXP>
    <SPAN_REGEXP TYPE="KEYWORD2" HASH_CHAR="@" DELEGATE="PRELUDE">
      <BEGIN>@[\w-]+</BEGIN>
      <END REGEXP="TRUE">(?=[;{}])</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="KEYWORD3" HASH_CHAR="$" DELEGATE="VALUE">
      <BEGIN>\$[\w-]+</BEGIN>
      <END REGEXP="TRUE">(?=[;{}])</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="NULL" HASH_CHAR=":" DELEGATE="VALUE">
      <BEGIN>:(?=\s|$)</BEGIN>
      <END REGEXP="TRUE">(?=[;{}])</END>
    </SPAN_REGEXP>
    <SEQ_REGEXP TYPE="DIGIT" HASH_CHARS="0123456789" AT_WORD_START="TRUE">\d[\d.]*%?</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="LITERAL3" HASH_CHARS="#%.">[.#%](?:[\w-]|[^\x00-\x7F]|\\.)+</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="LITERAL3" HASH_CHAR="&amp;">&amp;[\w-]+</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="KEYWORD4" HASH_CHAR=":">::?[\w-]+</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="KEYWORD1" HASH_CHAR="!">!\s*\w+</SEQ_REGEXP>
    <SPAN TYPE="NULL" NO_LINE_BREAK="TRUE" DELEGATE="ATTRIBUTE">
      <BEGIN>[</BEGIN>
      <END>]</END>
    </SPAN>
    <SEQ TYPE="OPERATOR">&gt;</SEQ>
    <SEQ TYPE="OPERATOR">+</SEQ>
    <SEQ TYPE="OPERATOR">~</SEQ>
    <SEQ TYPE="OPERATOR">*</SEQ>
    <SEQ TYPE="OPERATOR">&amp;</SEQ>
    <!-- A name and a colon begin a declaration, unless the rest could be a pseudo-class. -->
    <SPAN_REGEXP TYPE="LABEL" AT_WORD_START="TRUE" DELEGATE="PROPERTY_NAME">
      <BEGIN>[\w-]{1,80}+(?=(?:#\{[^{}]{1,80}+\}[\w-]{0,80}+)?+ ?:(?:\s|$|[$"'(]|#\{|url\(|[^:;{}]{0,80}+[;}]))</BEGIN>
      <END REGEXP="TRUE">(?=[;{}])</END>
    </SPAN_REGEXP>
    <SEQ_REGEXP TYPE="MARKUP" AT_WORD_START="TRUE">[\w-]+</SEQ_REGEXP>
    <IMPORT DELEGATE="ANYWHERE"/>
  </RULES>

  <RULES SET="ANYWHERE" IGNORE_CASE="FALSE">
    <EOL_SPAN TYPE="COMMENT3">///</EOL_SPAN>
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
    <SPAN TYPE="LITERAL4" DELEGATE="VALUE">
      <BEGIN>#{</BEGIN>
      <END>}</END>
    </SPAN>
    <SEQ_REGEXP TYPE="LITERAL4" HASH_CHAR="\">\\.</SEQ_REGEXP>
  </RULES>

  <RULES SET="STRING" IGNORE_CASE="FALSE" DEFAULT="LITERAL1">
    <!-- A span that is open at the end of a line keeps the one around it open. This one closes, on no text, as the
         next line begins. -->
    <SPAN_REGEXP TYPE="LITERAL4" HASH_CHAR="\">
      <BEGIN>\\$</BEGIN>
      <END REGEXP="TRUE" AT_LINE_START="TRUE">^</END>
    </SPAN_REGEXP>
    <SEQ_REGEXP TYPE="LITERAL4" HASH_CHAR="\">\\(?:[\da-fA-F]{1,6}|.)</SEQ_REGEXP>
    <SPAN TYPE="LITERAL4" DELEGATE="VALUE">
      <BEGIN>#{</BEGIN>
      <END>}</END>
    </SPAN>
  </RULES>

  <RULES SET="ATTRIBUTE" IGNORE_CASE="FALSE" DEFAULT="LITERAL3">
    <SEQ_REGEXP TYPE="OPERATOR" HASH_CHARS="$*=^|~">[~|^$*]?=</SEQ_REGEXP>
    <IMPORT DELEGATE="ANYWHERE"/>
  </RULES>

  <RULES SET="PROPERTY_NAME" IGNORE_CASE="FALSE" DEFAULT="LABEL">
    <SEQ TYPE="NULL" DELEGATE="VALUE">:</SEQ>
    <SPAN TYPE="LABEL" DELEGATE="VALUE">
      <BEGIN>#{</BEGIN>
      <END>}</END>
    </SPAN>
    <IMPORT DELEGATE="ANYWHERE"/>
  </RULES>

  <RULES SET="MIXIN_NAME" IGNORE_CASE="FALSE">
    <SEQ_REGEXP TYPE="FUNCTION" DELEGATE="PRELUDE">[\w.-]+</SEQ_REGEXP>
    <IMPORT DELEGATE="ANYWHERE"/>
  </RULES>

  <!-- What follows an at-keyword. -->
  <RULES SET="PRELUDE" IGNORE_CASE="FALSE" NO_WORD_SEP="_-">
    <IMPORT DELEGATE="VALUE"/>
    <KEYWORDS>
      <KEYWORD1>as</KEYWORD1>
      <KEYWORD1>from</KEYWORD1>
      <KEYWORD1>hide</KEYWORD1>
      <KEYWORD1>in</KEYWORD1>
      <KEYWORD1>only</KEYWORD1>
      <KEYWORD1>show</KEYWORD1>
      <KEYWORD1>through</KEYWORD1>
      <KEYWORD1>to</KEYWORD1>
      <KEYWORD1>using</KEYWORD1>
      <KEYWORD1>with</KEYWORD1>
    </KEYWORDS>
  </RULES>

  <RULES SET="VALUE" IGNORE_CASE="FALSE" NO_WORD_SEP="_-">
    <!-- With no quotes, a URL may hold // and /*. -->
    <SPAN_REGEXP TYPE="LITERAL1" HASH_CHAR="U" AT_WORD_START="TRUE" MATCH_TYPE="FUNCTION" NO_LINE_BREAK="TRUE" DELEGATE="URL">
      <BEGIN>(?i:url)(?=\(\s*[^\s"'$])</BEGIN>
      <END REGEXP="TRUE">(?=\))</END>
    </SPAN_REGEXP>
    <SEQ_REGEXP TYPE="KEYWORD3" HASH_CHAR="$">\$[\w-]+</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="KEYWORD3" HASH_CHAR="-" AT_WORD_START="TRUE">--[\w-]*</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="DIGIT" HASH_CHARS="+-.0123456789" AT_WORD_START="TRUE">[+-]?(?:\d+(?:\.\d+)?|\.\d+)(?:e[+-]?\d+)?(?:%|[a-zA-Z]*)</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="LITERAL2" HASH_CHAR="#">#[\da-fA-F]+</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="KEYWORD1" HASH_CHAR="!">!\s*[a-z]+</SEQ_REGEXP>
    <MARK_PREVIOUS TYPE="FUNCTION" MATCH_TYPE="CONTEXT">(</MARK_PREVIOUS>
    <MARK_PREVIOUS TYPE="LABEL" MATCH_TYPE="CONTEXT">:</MARK_PREVIOUS>
    <SEQ_REGEXP TYPE="OPERATOR" HASH_CHARS="-/">/(?![/*])|-(?![\w-])</SEQ_REGEXP>
    <SEQ TYPE="OPERATOR">+</SEQ>
    <SEQ TYPE="OPERATOR">*</SEQ>
    <SEQ TYPE="OPERATOR">%</SEQ>
    <SEQ TYPE="OPERATOR">&lt;</SEQ>
    <SEQ TYPE="OPERATOR">&gt;</SEQ>
    <SEQ TYPE="OPERATOR">=</SEQ>
    <SEQ TYPE="OPERATOR">!</SEQ>
    <SEQ TYPE="OPERATOR">&amp;</SEQ>
    <IMPORT DELEGATE="ANYWHERE"/>
    <KEYWORDS>
      <KEYWORD1>and</KEYWORD1>
      <KEYWORD1>else</KEYWORD1>
      <KEYWORD1>if</KEYWORD1>
      <KEYWORD1>not</KEYWORD1>
      <KEYWORD1>or</KEYWORD1>

      <LITERAL2>true</LITERAL2>
      <LITERAL2>false</LITERAL2>
      <LITERAL2>null</LITERAL2>
      <LITERAL2>auto</LITERAL2>
      <LITERAL2>currentcolor</LITERAL2>
      <LITERAL2>inherit</LITERAL2>
      <LITERAL2>initial</LITERAL2>
      <LITERAL2>none</LITERAL2>
      <LITERAL2>revert</LITERAL2>
      <LITERAL2>transparent</LITERAL2>
      <LITERAL2>unset</LITERAL2>
    </KEYWORDS>
  </RULES>

  <RULES SET="URL" IGNORE_CASE="FALSE" DEFAULT="LITERAL1">
    <SEQ TYPE="NULL" AT_WORD_START="TRUE">(</SEQ>
    <SPAN TYPE="LITERAL4" DELEGATE="VALUE">
      <BEGIN>#{</BEGIN>
      <END>}</END>
    </SPAN>
    <SEQ_REGEXP TYPE="LITERAL4" HASH_CHAR="\">\\.</SEQ_REGEXP>
  </RULES>
</MODE>
