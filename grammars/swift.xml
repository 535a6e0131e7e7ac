<?xml version="1.0"?>
<!-- Swift 6.
     SPDX-License-Identifier: MIT OR Apache-2.0 -->
<!DOCTYPE MODE SYSTEM "xmode.dtd">
<MODE>
  <PROPS>
    <PROPERTY NAME="lineComment" VALUE="//"/>
    <PROPERTY NAME="commentStart" VALUE="/*"/>
    <PROPERTY NAME="commentEnd" VALUE="*/"/>
    <PROPERTY NAME="rubricate.kind.LITERAL2" VALUE="constant"/>
    <PROPERTY NAME="rubricate.kind.LITERAL3" VALUE="string.regex"/>
    <PROPERTY NAME="rubricate.kind.LITERAL4" VALUE="string.escape"/>
    <PROPERTY NAME="rubricate.kind.LABEL" VALUE="property"/>
    <PROPERTY NAME="rubricate.kind.MARKUP" VALUE="attribute"/>
    <PROPERTY NAME="rubricate.kind.COMMENT4" VALUE="variable"/>
    <!-- Comments and interpolations nest. -->
    <PROPERTY NAME="rubricate.allow" VALUE="unbounded-nesting"/>
  </PROPS>

  <RULES IGNORE_CASE="FALSE">
    <EOL_SPAN TYPE="COMMENT2" AT_LINE_START="TRUE">#!</EOL_SPAN>
    <SEQ TYPE="COMMENT1">/**/</SEQ>
    <SPAN TYPE="COMMENT3" DELEGATE="DOC_COMMENT">
      <BEGIN>/**</BEGIN>
      <END>*/</END>
    </SPAN>
    <SPAN TYPE="COMMENT1" DELEGATE="COMMENT">
      <BEGIN>/*</BEGIN>
      <END>*/</END>
    </SPAN>
    <EOL_SPAN TYPE="COMMENT3">///</EOL_SPAN>
    <EOL_SPAN TYPE="COMMENT2">//</EOL_SPAN>
    <SPAN TYPE="LITERAL1" DELEGATE="STRING">
      <BEGIN>"""</BEGIN>
      <END>"""</END>
    </SPAN>
    <SPAN TYPE="LITERAL1" NO_LINE_BREAK="TRUE" DELEGATE="STRING">
      <BEGIN>"</BEGIN>
      <END>"</END>
    </SPAN>
    <SPAN_REGEXP TYPE="LITERAL1" HASH_CHAR="#" DELEGATE="RAW_STRING">
      <BEGIN>(#{1,16})"""(?=\s*$)</BEGIN>
      <END>"""$1</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="LITERAL1" HASH_CHAR="#" NO_LINE_BREAK="TRUE" DELEGATE="RAW_STRING">
      <BEGIN>(#{1,16})"</BEGIN>
      <END>"$1</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="LITERAL3" HASH_CHAR="#">
      <BEGIN>(#{1,16})/</BEGIN>
      <END>/$1</END>
    </SPAN_REGEXP>
    <!-- A bare regex stands where an operand must, and begins with no blank. -->
    <SPAN_REGEXP TYPE="NULL" HASH_CHARS=":=" MATCH_TYPE="OPERATOR" NO_LINE_BREAK="TRUE" DELEGATE="REGEX_START">
      <BEGIN>[=:] ?(?=/[^\s/*),])</BEGIN>
      <END REGEXP="TRUE">(?!/)</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="NULL" HASH_CHARS="(," NO_LINE_BREAK="TRUE" DELEGATE="REGEX_START">
      <BEGIN>[(,] ?(?=/[^\s/*),])</BEGIN>
      <END REGEXP="TRUE">(?!/)</END>
    </SPAN_REGEXP>
    <SPAN TYPE="NULL" NO_LINE_BREAK="TRUE">
      <BEGIN>`</BEGIN>
      <END>`</END>
    </SPAN>
    <SEQ_REGEXP TYPE="KEYWORD2" HASH_CHAR="#">#\w+</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="MARKUP" HASH_CHAR="@">@\w+</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="COMMENT4" HASH_CHAR="$" AT_WORD_START="TRUE">\$\w+</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="DIGIT" HASH_CHARS="0123456789" AT_WORD_START="TRUE">0x[\da-fA-F_]+(?:\.[\da-fA-F_]{1,32}(?=[pP]))?(?:[pP][+-]?\d+)?|0[bo][\d_]+|\d[\d_]*(?:\.\d[\d_]*)?(?:[eE][+-]?\d+)?</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="OPERATOR" HASH_CHAR=".">\.\.[.&lt;]</SEQ_REGEXP>
    <!-- The name of a member is never a keyword. -->
    <SPAN_REGEXP TYPE="FUNCTION" HASH_CHAR="." MATCH_TYPE="CONTEXT" NO_LINE_BREAK="TRUE">
      <BEGIN>\.(?=[a-z_]\w*+\()</BEGIN>
      <END REGEXP="TRUE">(?!\w)</END>
    </SPAN_REGEXP>
    <MARK_FOLLOWING TYPE="LABEL" MATCH_TYPE="CONTEXT">.</MARK_FOLLOWING>
    <SPAN_REGEXP TYPE="FUNCTION" HASH_CHAR="F" AT_WORD_START="TRUE" MATCH_TYPE="KEYWORD1" NO_LINE_BREAK="TRUE">
      <BEGIN>func +(?=\w)</BEGIN>
      <END REGEXP="TRUE">(?!\w|[^\x00-\x7F])</END>
    </SPAN_REGEXP>
    <!-- Contextual keywords that are common names too. -->
    <SEQ_REGEXP TYPE="KEYWORD1" HASH_CHARS="ADEGMOPRS" AT_WORD_START="TRUE">(?:actor|any|dynamic|each|macro|open|optional|package|postfix|prefix|required|some)(?= (?!(?:as|in|is|else)\b)[A-Za-z])|[gs]et(?= ?[{}]| (?:set|async|throws)\b|\(\w++\) \{|\))</SEQ_REGEXP>
    <MARK_PREVIOUS TYPE="FUNCTION" MATCH_TYPE="CONTEXT">(</MARK_PREVIOUS>
    <MARK_PREVIOUS TYPE="LABEL" MATCH_TYPE="OPERATOR">:</MARK_PREVIOUS>
    <!-- By convention a type is in CamelCase, as URL is too. A name with an underscore is a constant from C. -->
    <SEQ_REGEXP TYPE="LITERAL2" AT_WORD_START="TRUE">[A-Z][A-Z\d]{0,31}+_[A-Z\d_]+</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="KEYWORD3" AT_WORD_START="TRUE">[A-Z](?:\w|[^\x00-\x7F])*</SEQ_REGEXP>
    <IMPORT DELEGATE="c::OPERATORS"/>
    <KEYWORDS>
      <KEYWORD1>as</KEYWORD1>
      <KEYWORD1>associatedtype</KEYWORD1>
      <KEYWORD1>async</KEYWORD1>
      <KEYWORD1>await</KEYWORD1>
      <KEYWORD1>borrowing</KEYWORD1>
      <KEYWORD1>break</KEYWORD1>
      <KEYWORD1>case</KEYWORD1>
      <KEYWORD1>catch</KEYWORD1>
      <KEYWORD1>class</KEYWORD1>
      <KEYWORD1>consuming</KEYWORD1>
      <KEYWORD1>continue</KEYWORD1>
      <KEYWORD1>convenience</KEYWORD1>
      <KEYWORD1>default</KEYWORD1>
      <KEYWORD1>defer</KEYWORD1>
      <KEYWORD1>deinit</KEYWORD1>
      <KEYWORD1>didSet</KEYWORD1>
      <KEYWORD1>do</KEYWORD1>
      <KEYWORD1>else</KEYWORD1>
      <KEYWORD1>enum</KEYWORD1>
      <KEYWORD1>extension</KEYWORD1>
      <KEYWORD1>fallthrough</KEYWORD1>
      <KEYWORD1>fileprivate</KEYWORD1>
      <KEYWORD1>final</KEYWORD1>
      <KEYWORD1>for</KEYWORD1>
      <KEYWORD1>func</KEYWORD1>
      <KEYWORD1>guard</KEYWORD1>
      <KEYWORD1>if</KEYWORD1>
      <KEYWORD1>import</KEYWORD1>
      <KEYWORD1>in</KEYWORD1>
      <KEYWORD1>indirect</KEYWORD1>
      <KEYWORD1>infix</KEYWORD1>
      <KEYWORD1>init</KEYWORD1>
      <KEYWORD1>inout</KEYWORD1>
      <KEYWORD1>internal</KEYWORD1>
      <KEYWORD1>is</KEYWORD1>
      <KEYWORD1>lazy</KEYWORD1>
      <KEYWORD1>let</KEYWORD1>
      <KEYWORD1>mutating</KEYWORD1>
      <KEYWORD1>nonisolated</KEYWORD1>
      <KEYWORD1>nonmutating</KEYWORD1>
      <KEYWORD1>operator</KEYWORD1>
      <KEYWORD1>override</KEYWORD1>
      <KEYWORD1>precedencegroup</KEYWORD1>
      <KEYWORD1>private</KEYWORD1>
      <KEYWORD1>protocol</KEYWORD1>
      <KEYWORD1>public</KEYWORD1>
      <KEYWORD1>repeat</KEYWORD1>
      <KEYWORD1>rethrows</KEYWORD1>
      <KEYWORD1>return</KEYWORD1>
      <KEYWORD1>static</KEYWORD1>
      <KEYWORD1>struct</KEYWORD1>
      <KEYWORD1>subscript</KEYWORD1>
      <KEYWORD1>switch</KEYWORD1>
      <KEYWORD1>throw</KEYWORD1>
      <KEYWORD1>throws</KEYWORD1>
      <KEYWORD1>try</KEYWORD1>
      <KEYWORD1>typealias</KEYWORD1>
      <KEYWORD1>unowned</KEYWORD1>
      <KEYWORD1>var</KEYWORD1>
      <KEYWORD1>weak</KEYWORD1>
      <KEYWORD1>where</KEYWORD1>
      <KEYWORD1>while</KEYWORD1>
      <KEYWORD1>willSet</KEYWORD1>

      <KEYWORD4>self</KEYWORD4>
      <KEYWORD4>super</KEYWORD4>

      <LITERAL2>true</LITERAL2>
      <LITERAL2>false</LITERAL2>
      <LITERAL2>nil</LITERAL2>
    </KEYWORDS>
  </RULES>

  <RULES SET="COMMENT" IGNORE_CASE="FALSE" DEFAULT="COMMENT1">
    <SPAN TYPE="COMMENT1" DELEGATE="COMMENT">
      <BEGIN>/*</BEGIN>
      <END>*/</END>
    </SPAN>
  </RULES>

  <RULES SET="DOC_COMMENT" IGNORE_CASE="FALSE" DEFAULT="COMMENT3">
    <SPAN TYPE="COMMENT3" DELEGATE="DOC_COMMENT">
      <BEGIN>/*</BEGIN>
      <END>*/</END>
    </SPAN>
  </RULES>

  <RULES SET="REGEX_START" IGNORE_CASE="FALSE">
    <SPAN TYPE="LITERAL3" ESCAPE="\" NO_LINE_BREAK="TRUE">
      <BEGIN>/</BEGIN>
      <END>/</END>
    </SPAN>
  </RULES>

  <RULES SET="STRING" IGNORE_CASE="FALSE" DEFAULT="LITERAL1">
    <SPAN TYPE="LITERAL4" DELEGATE="INTERPOLATION">
      <BEGIN>\(</BEGIN>
      <END>)</END>
    </SPAN>
    <SEQ_REGEXP TYPE="LITERAL4" HASH_CHAR="\">\\(?:u\{[\da-fA-F]+\}|.)?</SEQ_REGEXP>
  </RULES>

  <RULES SET="RAW_STRING" IGNORE_CASE="FALSE" DEFAULT="LITERAL1">
    <SPAN_REGEXP TYPE="LITERAL4" HASH_CHAR="\" NO_LINE_BREAK="TRUE" DELEGATE="INTERPOLATION">
      <BEGIN>\\#+\(</BEGIN>
      <END>)</END>
    </SPAN_REGEXP>
  </RULES>

  <!-- Code in a string: the only place where parentheses have to be counted. -->
  <RULES SET="INTERPOLATION" IGNORE_CASE="FALSE">
    <SPAN TYPE="NULL" DELEGATE="INTERPOLATION">
      <BEGIN>(</BEGIN>
      <END>)</END>
    </SPAN>
    <SEQ_REGEXP TYPE="FUNCTION" AT_WORD_START="TRUE">[a-z_]\w{0,63}+(?=\()</SEQ_REGEXP>
    <IMPORT DELEGATE="MAIN"/>
  </RULES>
</MODE>
