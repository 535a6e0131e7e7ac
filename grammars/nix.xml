<?xml version="1.0"?>
<!-- The Nix language.
     SPDX-License-Identifier: MIT OR Apache-2.0 -->
<!DOCTYPE MODE SYSTEM "xmode.dtd">
<MODE>
  <PROPS>
    <PROPERTY NAME="lineComment" VALUE="#"/>
    <PROPERTY NAME="commentStart" VALUE="/*"/>
    <PROPERTY NAME="commentEnd" VALUE="*/"/>
    <PROPERTY NAME="rubricate.aliases" VALUE="nixos"/>
    <PROPERTY NAME="rubricate.kind.LITERAL2" VALUE="constant"/>
    <PROPERTY NAME="rubricate.kind.LITERAL3" VALUE="variable"/>
    <PROPERTY NAME="rubricate.kind.LITERAL4" VALUE="string.escape"/>
    <PROPERTY NAME="rubricate.kind.LABEL" VALUE="property"/>
    <!-- Interpolations nest. -->
    <PROPERTY NAME="rubricate.allow" VALUE="unbounded-nesting"/>
  </PROPS>

  <RULES IGNORE_CASE="FALSE" NO_WORD_SEP="_-'">
    <EOL_SPAN TYPE="COMMENT2">#</EOL_SPAN>
    <SEQ TYPE="COMMENT1">/**/</SEQ>
    <SPAN TYPE="COMMENT3">
      <BEGIN>/**</BEGIN>
      <END>*/</END>
    </SPAN>
    <SPAN TYPE="COMMENT1">
      <BEGIN>/*</BEGIN>
      <END>*/</END>
    </SPAN>
    <SPAN TYPE="LITERAL1" DELEGATE="STRING">
      <BEGIN>"</BEGIN>
      <END>"</END>
    </SPAN>
    <!-- A name may end in apostrophes, and then they open nothing. -->
    <SPAN_REGEXP TYPE="LITERAL1" HASH_CHAR="'" AT_WORD_START="TRUE" DELEGATE="INDENTED_STRING">
      <BEGIN>''</BEGIN>
      <END REGEXP="TRUE">''(?!['$\\])</END>
    </SPAN_REGEXP>
    <SPAN TYPE="LITERAL4" DELEGATE="INTERPOLATION">
      <BEGIN>${</BEGIN>
      <END>}</END>
    </SPAN>
    <SEQ TYPE="OPERATOR">//</SEQ>
    <!-- Paths. -->
    <SEQ_REGEXP TYPE="LITERAL2" HASH_CHARS="./~" AT_WORD_START="TRUE">(?:\.\.?|~)?/(?:[\w.+-][\w.+/-]*|(?=\$\{))</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="LITERAL2" HASH_CHAR="&lt;">&lt;[\w.+/-]+&gt;</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="DIGIT" HASH_CHARS="0123456789" AT_WORD_START="TRUE">\d+(?:\.\d*)?(?:[eE][+-]?\d+)?</SEQ_REGEXP>
    <SEQ TYPE="OPERATOR">...</SEQ>
    <MARK_FOLLOWING TYPE="LABEL" MATCH_TYPE="CONTEXT">.</MARK_FOLLOWING>
    <!-- A URI needs no quotes. -->
    <SEQ_REGEXP TYPE="LITERAL2" HASH_CHARS="FGHMS" AT_WORD_START="TRUE">(?:https?|ftp|file|git|mirror|ssh)://[\w%/?:@&amp;=+$,.!~*'-]+</SEQ_REGEXP>
    <!-- The parameter of a function. -->
    <MARK_PREVIOUS TYPE="LITERAL3" MATCH_TYPE="OPERATOR">:</MARK_PREVIOUS>
    <SEQ TYPE="OPERATOR" AT_WORD_START="TRUE">-</SEQ>
    <SEQ TYPE="OPERATOR">+</SEQ>
    <SEQ TYPE="OPERATOR">*</SEQ>
    <SEQ TYPE="OPERATOR">/</SEQ>
    <SEQ TYPE="OPERATOR">=</SEQ>
    <SEQ TYPE="OPERATOR">&lt;</SEQ>
    <SEQ TYPE="OPERATOR">&gt;</SEQ>
    <SEQ TYPE="OPERATOR">!</SEQ>
    <SEQ TYPE="OPERATOR">&amp;</SEQ>
    <SEQ TYPE="OPERATOR">|</SEQ>
    <SEQ TYPE="OPERATOR">?</SEQ>
    <SEQ TYPE="OPERATOR">@</SEQ>
    <!-- The name, or the first name of the path, that a binding defines. -->
    <SEQ_REGEXP TYPE="LABEL" AT_WORD_START="TRUE">[A-Za-z_][\w'-]{0,80}+(?=[\w.'-]{0,120}+ *+=(?!=))</SEQ_REGEXP>
    <KEYWORDS>
      <KEYWORD1>assert</KEYWORD1>
      <KEYWORD1>else</KEYWORD1>
      <KEYWORD1>if</KEYWORD1>
      <KEYWORD1>in</KEYWORD1>
      <KEYWORD1>inherit</KEYWORD1>
      <KEYWORD1>let</KEYWORD1>
      <KEYWORD1>or</KEYWORD1>
      <KEYWORD1>rec</KEYWORD1>
      <KEYWORD1>then</KEYWORD1>
      <KEYWORD1>with</KEYWORD1>

      <KEYWORD4>abort</KEYWORD4>
      <KEYWORD4>baseNameOf</KEYWORD4>
      <KEYWORD4>builtins</KEYWORD4>
      <KEYWORD4>derivation</KEYWORD4>
      <KEYWORD4>dirOf</KEYWORD4>
      <KEYWORD4>fetchGit</KEYWORD4>
      <KEYWORD4>fetchTarball</KEYWORD4>
      <KEYWORD4>fromTOML</KEYWORD4>
      <KEYWORD4>import</KEYWORD4>
      <KEYWORD4>isNull</KEYWORD4>
      <KEYWORD4>map</KEYWORD4>
      <KEYWORD4>placeholder</KEYWORD4>
      <KEYWORD4>removeAttrs</KEYWORD4>
      <KEYWORD4>throw</KEYWORD4>
      <KEYWORD4>toString</KEYWORD4>

      <LITERAL2>true</LITERAL2>
      <LITERAL2>false</LITERAL2>
      <LITERAL2>null</LITERAL2>
    </KEYWORDS>
  </RULES>

  <RULES SET="STRING" IGNORE_CASE="FALSE" DEFAULT="LITERAL1">
    <SEQ_REGEXP TYPE="LITERAL4" HASH_CHAR="\">\\.</SEQ_REGEXP>
    <SEQ TYPE="LITERAL1">$$</SEQ>
    <SPAN TYPE="LITERAL4" DELEGATE="INTERPOLATION">
      <BEGIN>${</BEGIN>
      <END>}</END>
    </SPAN>
  </RULES>

  <RULES SET="INDENTED_STRING" IGNORE_CASE="FALSE" DEFAULT="LITERAL1">
    <SEQ_REGEXP TYPE="LITERAL4" HASH_CHAR="'">''(?:['$]|\\.?)</SEQ_REGEXP>
    <SEQ TYPE="LITERAL1">$$</SEQ>
    <SPAN TYPE="LITERAL4" DELEGATE="INTERPOLATION">
      <BEGIN>${</BEGIN>
      <END>}</END>
    </SPAN>
  </RULES>

  <!-- Code in a string: the only place where braces have to be counted. -->
  <RULES SET="INTERPOLATION" IGNORE_CASE="FALSE" NO_WORD_SEP="_-'">
    <SPAN TYPE="NULL" DELEGATE="INTERPOLATION">
      <BEGIN>{</BEGIN>
      <END>}</END>
    </SPAN>
    <IMPORT DELEGATE="MAIN"/>
  </RULES>
</MODE>
