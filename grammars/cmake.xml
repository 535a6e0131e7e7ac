<?xml version="1.0"?>
<!-- The CMake language.
     SPDX-License-Identifier: MIT OR Apache-2.0 -->
<!DOCTYPE MODE SYSTEM "xmode.dtd">
<MODE>
  <PROPS>
    <PROPERTY NAME="lineComment" VALUE="#"/>
    <PROPERTY NAME="commentStart" VALUE="#[["/>
    <PROPERTY NAME="commentEnd" VALUE="]]"/>
    <PROPERTY NAME="rubricate.kind.LITERAL2" VALUE="constant"/>
    <PROPERTY NAME="rubricate.kind.LITERAL4" VALUE="string.escape"/>
    <PROPERTY NAME="rubricate.kind.LABEL" VALUE="variable"/>
    <!-- Parentheses and references to variables nest. -->
    <PROPERTY NAME="rubricate.allow" VALUE="unbounded-nesting"/>
  </PROPS>

  <!-- The names of commands, in any case. -->
  <RULES IGNORE_CASE="TRUE">
    <SPAN TYPE="NULL" DELEGATE="ARGUMENTS">
      <BEGIN>(</BEGIN>
      <END>)</END>
    </SPAN>
    <SEQ_REGEXP TYPE="KEYWORD1" HASH_CHARS="BCEFIMRW" AT_WORD_START="TRUE">(?:(?:end)?(?:block|foreach|function|if|macro|while)|break|continue|else(?:if)?|return)\b</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="FUNCTION" AT_WORD_START="TRUE">\w+</SEQ_REGEXP>
    <IMPORT DELEGATE="COMMENTS"/>
  </RULES>

  <RULES SET="COMMENTS" IGNORE_CASE="FALSE">
    <!-- The room for captured text is bounded, so a bracket that is drawn as a ruler is closed by any long one. -->
    <SPAN_REGEXP TYPE="COMMENT1" HASH_CHAR="#">
      <BEGIN>#\[={48,}+\[</BEGIN>
      <END REGEXP="TRUE">\]={48,}+\]</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="COMMENT1" HASH_CHAR="#">
      <BEGIN>#\[(={0,47}+)\[</BEGIN>
      <END>]$1]</END>
    </SPAN_REGEXP>
    <EOL_SPAN TYPE="COMMENT2">#</EOL_SPAN>
  </RULES>

  <RULES SET="ARGUMENTS" IGNORE_CASE="FALSE" NO_WORD_SEP="_-+./:@">
    <SPAN TYPE="NULL" DELEGATE="ARGUMENTS">
      <BEGIN>(</BEGIN>
      <END>)</END>
    </SPAN>
    <SPAN TYPE="LITERAL1" DELEGATE="STRING">
      <BEGIN>"</BEGIN>
      <END>"</END>
    </SPAN>
    <SPAN_REGEXP TYPE="LITERAL1" HASH_CHAR="[" AT_WORD_START="TRUE">
      <BEGIN>\[={48,}+\[</BEGIN>
      <END REGEXP="TRUE">\]={48,}+\]</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="LITERAL1" HASH_CHAR="[" AT_WORD_START="TRUE">
      <BEGIN>\[(={0,47}+)\[</BEGIN>
      <END>]$1]</END>
    </SPAN_REGEXP>
    <SEQ_REGEXP TYPE="LITERAL4" HASH_CHAR="\">\\.</SEQ_REGEXP>
    <SPAN_REGEXP TYPE="LABEL" HASH_CHAR="$" NO_LINE_BREAK="TRUE" DELEGATE="VARIABLE">
      <BEGIN>\$(?:ENV|CACHE)?\{</BEGIN>
      <END>}</END>
    </SPAN_REGEXP>
    <SEQ_REGEXP TYPE="KEYWORD4" HASH_CHAR="$">\$&lt;\w*</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="DIGIT" HASH_CHARS="0123456789" AT_WORD_START="TRUE">\d[\d.]{0,31}+(?![^\s)])</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="KEYWORD1" HASH_CHARS="ADEGILMNOPSV" AT_WORD_START="TRUE">(?:AND|OR|NOT|DEFINED|EXISTS|IN_LIST|IS_(?:ABSOLUTE|DIRECTORY|NEWER_THAN|SYMLINK)|MATCHES|(?:STR|VERSION_|PATH_)?(?:EQUAL|(?:LESS|GREATER)(?:_EQUAL)?))(?![^\s()])</SEQ_REGEXP>
    <!-- Commands spell their keywords in upper case, and most variables are named so too. -->
    <SEQ_REGEXP TYPE="LABEL" HASH_CHAR="C" AT_WORD_START="TRUE">CMAKE_\w+</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="LITERAL2" AT_WORD_START="TRUE">[A-Z][A-Z\d_]{1,80}+(?![^\s)])</SEQ_REGEXP>
    <IMPORT DELEGATE="COMMENTS"/>
  </RULES>

  <RULES SET="VARIABLE" IGNORE_CASE="FALSE" DEFAULT="LABEL">
    <SPAN_REGEXP TYPE="LABEL" HASH_CHAR="$" NO_LINE_BREAK="TRUE" DELEGATE="VARIABLE">
      <BEGIN>\$(?:ENV|CACHE)?\{</BEGIN>
      <END>}</END>
    </SPAN_REGEXP>
  </RULES>

  <RULES SET="STRING" IGNORE_CASE="FALSE" DEFAULT="LITERAL1">
    <SEQ_REGEXP TYPE="LITERAL4" HASH_CHAR="\">\\.?</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="LITERAL4" HASH_CHAR="@">@\w+@</SEQ_REGEXP>
    <SPAN_REGEXP TYPE="LITERAL4" HASH_CHAR="$" NO_LINE_BREAK="TRUE" DELEGATE="PLACEHOLDER">
      <BEGIN>\$(?:ENV|CACHE)?\{</BEGIN>
      <END REGEXP="TRUE">\}|(?=")</END>
    </SPAN_REGEXP>
  </RULES>

  <RULES SET="PLACEHOLDER" IGNORE_CASE="FALSE" DEFAULT="LITERAL4">
    <SPAN_REGEXP TYPE="LITERAL4" HASH_CHAR="$" NO_LINE_BREAK="TRUE" DELEGATE="PLACEHOLDER">
      <BEGIN>\$(?:ENV|CACHE)?\{</BEGIN>
      <END REGEXP="TRUE">\}|(?=")</END>
    </SPAN_REGEXP>
  </RULES>
</MODE>
