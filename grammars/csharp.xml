<?xml version="1.0"?>
<!-- C# 14.
     SPDX-License-Identifier: MIT OR Apache-2.0 -->
<!DOCTYPE MODE SYSTEM "xmode.dtd">
<MODE>
  <PROPS>
    <PROPERTY NAME="lineComment" VALUE="//"/>
    <PROPERTY NAME="commentStart" VALUE="/*"/>
    <PROPERTY NAME="commentEnd" VALUE="*/"/>
    <PROPERTY NAME="rubricate.aliases" VALUE="cs c# csx"/>
    <PROPERTY NAME="rubricate.kind.LITERAL2" VALUE="constant"/>
    <PROPERTY NAME="rubricate.kind.LITERAL3" VALUE="string.char"/>
    <PROPERTY NAME="rubricate.kind.LITERAL4" VALUE="string.escape"/>
    <PROPERTY NAME="rubricate.kind.LABEL" VALUE="property"/>
    <PROPERTY NAME="rubricate.kind.MARKUP" VALUE="attribute"/>
    <!-- Interpolated strings nest. -->
    <PROPERTY NAME="rubricate.allow" VALUE="unbounded-nesting"/>
  </PROPS>

  <RULES IGNORE_CASE="FALSE">
    <EOL_SPAN_REGEXP TYPE="NULL" HASH_CHAR="#" AT_WHITESPACE_END="TRUE" MATCH_TYPE="KEYWORD2">#\s*(?:region|endregion|error|warning)\b</EOL_SPAN_REGEXP>
    <SEQ_REGEXP TYPE="KEYWORD2" HASH_CHAR="#" AT_WHITESPACE_END="TRUE">#\s*[a-z]+</SEQ_REGEXP>
    <EOL_SPAN_REGEXP TYPE="COMMENT2" HASH_CHAR="#" AT_LINE_START="TRUE">#[!:]</EOL_SPAN_REGEXP>
    <SPAN_REGEXP TYPE="MARKUP" HASH_CHAR="[" AT_WHITESPACE_END="TRUE" MATCH_TYPE="CONTEXT" NO_LINE_BREAK="TRUE">
      <BEGIN>\[(?=[A-Z][\w.]*+ ?[\](,](?! ?=)|(?:assembly|module|return|field):)</BEGIN>
      <END REGEXP="TRUE">(?![\w.: ])</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="KEYWORD3" HASH_CHARS="GNU" AT_WHITESPACE_END="TRUE" MATCH_TYPE="KEYWORD1" NO_LINE_BREAK="TRUE">
      <BEGIN>(?:namespace|(?:global )?using(?: static)?) (?=[A-Z][\w.]*+ *(?:[;{]|$))</BEGIN>
      <END REGEXP="TRUE">(?![\w.])</END>
    </SPAN_REGEXP>
    <IMPORT DELEGATE="CODE"/>
  </RULES>

  <RULES SET="CODE" IGNORE_CASE="FALSE">
    <SEQ TYPE="COMMENT1">/**/</SEQ>
    <SPAN TYPE="COMMENT3">
      <BEGIN>/**</BEGIN>
      <END>*/</END>
    </SPAN>
    <SPAN TYPE="COMMENT1">
      <BEGIN>/*</BEGIN>
      <END>*/</END>
    </SPAN>
    <EOL_SPAN TYPE="COMMENT3">///</EOL_SPAN>
    <EOL_SPAN TYPE="COMMENT2">//</EOL_SPAN>
    <SPAN_REGEXP TYPE="LITERAL1" HASH_CHAR="&quot;">
      <BEGIN>("{3,})</BEGIN>
      <END>$1</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="LITERAL1" HASH_CHAR="$" DELEGATE="RAW_INTERPOLATED">
      <BEGIN>\$("{3,})</BEGIN>
      <END>$1</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="LITERAL1" HASH_CHAR="$" DELEGATE="RAW_INTERPOLATED_TWICE">
      <BEGIN>\${2,8}+("{3,})</BEGIN>
      <END>$1</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="LITERAL1" HASH_CHAR="&quot;" NO_LINE_BREAK="TRUE" DELEGATE="STRING">
      <BEGIN>"</BEGIN>
      <END REGEXP="TRUE">"(?:u8)?</END>
    </SPAN_REGEXP>
    <SPAN TYPE="LITERAL1" NO_LINE_BREAK="TRUE" DELEGATE="INTERPOLATED">
      <BEGIN>$"</BEGIN>
      <END>"</END>
    </SPAN>
    <SPAN_REGEXP TYPE="LITERAL1" HASH_CHAR="@" DELEGATE="VERBATIM">
      <BEGIN>@"</BEGIN>
      <END REGEXP="TRUE">"(?!")</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="LITERAL1" HASH_CHARS="$@" DELEGATE="VERBATIM_INTERPOLATED">
      <BEGIN>(?:\$@|@\$)"</BEGIN>
      <END REGEXP="TRUE">"(?!")</END>
    </SPAN_REGEXP>
    <SPAN TYPE="LITERAL3" ESCAPE="\" NO_LINE_BREAK="TRUE">
      <BEGIN>'</BEGIN>
      <END>'</END>
    </SPAN>
    <!-- A keyword used as a name. -->
    <SEQ_REGEXP TYPE="NULL" HASH_CHAR="@">@\w+</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="DIGIT" HASH_CHARS="0123456789" AT_WORD_START="TRUE">0[xXbB]\w+|\d[\d_]*(?:\.\d[\d_]*)?(?:[eE][+-]?\d+)?[A-Za-z]{0,2}</SEQ_REGEXP>
    <SEQ TYPE="OPERATOR">..</SEQ>
    <SEQ_REGEXP TYPE="DIGIT" HASH_CHAR=".">\.\d[\d_]*(?:[eE][+-]?\d+)?[fFdDmM]?</SEQ_REGEXP>
    <SPAN_REGEXP TYPE="FUNCTION" HASH_CHAR="." MATCH_TYPE="CONTEXT" NO_LINE_BREAK="TRUE">
      <BEGIN>\.(?=\w++(?:&lt;[\w, ?\[\]]{1,80}+&gt;)? ?\()</BEGIN>
      <END REGEXP="TRUE">(?!\w)</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="LABEL" HASH_CHAR="." MATCH_TYPE="CONTEXT" NO_LINE_BREAK="TRUE">
      <BEGIN>\.(?=[A-Za-z_])</BEGIN>
      <END REGEXP="TRUE">(?!\w|[^\x00-\x7F])</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="KEYWORD3" HASH_CHARS="CEINRS" AT_WORD_START="TRUE" MATCH_TYPE="KEYWORD1" NO_LINE_BREAK="TRUE">
      <BEGIN>(?:new|class|struct|interface|enum|record) +(?=[A-Z])</BEGIN>
      <END REGEXP="TRUE">(?![\w.]|[^\x00-\x7F])</END>
    </SPAN_REGEXP>
    <!-- Contextual keywords that are common names too. -->
    <SEQ_REGEXP TYPE="KEYWORD1" HASH_CHARS="AFGJORS" AT_WORD_START="TRUE">(?:add|get|remove|set)(?= *(?:[;{]|=&gt;|$))|(?:file|from|group|join|on|select) (?=[\w(])</SEQ_REGEXP>
    <MARK_PREVIOUS TYPE="FUNCTION" MATCH_TYPE="CONTEXT">(</MARK_PREVIOUS>
    <!-- Types, methods and properties are all in PascalCase, so what follows a name tells them apart. -->
    <SEQ_REGEXP TYPE="FUNCTION" AT_WORD_START="TRUE">[A-Z]\w{0,63}+(?=(?:&lt;[\w, ?\[\]]{1,80}+&gt;)? ?\()</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="LITERAL2" AT_WORD_START="TRUE">[A-Z][A-Z\d_]{1,63}+(?![a-z])</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="LABEL" AT_WORD_START="TRUE">[A-Z]\w{0,63}+(?= ?(?:[=;]|[-+!]=|\{ ?(?:get|set|init)\b))</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="KEYWORD3" AT_WORD_START="TRUE">[A-Z](?:\w|[^\x00-\x7F])*</SEQ_REGEXP>
    <IMPORT DELEGATE="c::OPERATORS"/>
    <KEYWORDS>
      <KEYWORD1>abstract</KEYWORD1>
      <KEYWORD1>and</KEYWORD1>
      <KEYWORD1>as</KEYWORD1>
      <KEYWORD1>ascending</KEYWORD1>
      <KEYWORD1>async</KEYWORD1>
      <KEYWORD1>await</KEYWORD1>
      <KEYWORD1>break</KEYWORD1>
      <KEYWORD1>by</KEYWORD1>
      <KEYWORD1>case</KEYWORD1>
      <KEYWORD1>catch</KEYWORD1>
      <KEYWORD1>checked</KEYWORD1>
      <KEYWORD1>class</KEYWORD1>
      <KEYWORD1>const</KEYWORD1>
      <KEYWORD1>continue</KEYWORD1>
      <KEYWORD1>default</KEYWORD1>
      <KEYWORD1>delegate</KEYWORD1>
      <KEYWORD1>descending</KEYWORD1>
      <KEYWORD1>do</KEYWORD1>
      <KEYWORD1>else</KEYWORD1>
      <KEYWORD1>enum</KEYWORD1>
      <KEYWORD1>equals</KEYWORD1>
      <KEYWORD1>event</KEYWORD1>
      <KEYWORD1>explicit</KEYWORD1>
      <KEYWORD1>extern</KEYWORD1>
      <KEYWORD1>finally</KEYWORD1>
      <KEYWORD1>fixed</KEYWORD1>
      <KEYWORD1>for</KEYWORD1>
      <KEYWORD1>foreach</KEYWORD1>
      <KEYWORD1>goto</KEYWORD1>
      <KEYWORD1>if</KEYWORD1>
      <KEYWORD1>implicit</KEYWORD1>
      <KEYWORD1>in</KEYWORD1>
      <KEYWORD1>init</KEYWORD1>
      <KEYWORD1>interface</KEYWORD1>
      <KEYWORD1>internal</KEYWORD1>
      <KEYWORD1>into</KEYWORD1>
      <KEYWORD1>is</KEYWORD1>
      <KEYWORD1>let</KEYWORD1>
      <KEYWORD1>lock</KEYWORD1>
      <KEYWORD1>nameof</KEYWORD1>
      <KEYWORD1>namespace</KEYWORD1>
      <KEYWORD1>new</KEYWORD1>
      <KEYWORD1>not</KEYWORD1>
      <KEYWORD1>operator</KEYWORD1>
      <KEYWORD1>or</KEYWORD1>
      <KEYWORD1>orderby</KEYWORD1>
      <KEYWORD1>out</KEYWORD1>
      <KEYWORD1>override</KEYWORD1>
      <KEYWORD1>params</KEYWORD1>
      <KEYWORD1>partial</KEYWORD1>
      <KEYWORD1>private</KEYWORD1>
      <KEYWORD1>protected</KEYWORD1>
      <KEYWORD1>public</KEYWORD1>
      <KEYWORD1>readonly</KEYWORD1>
      <KEYWORD1>ref</KEYWORD1>
      <KEYWORD1>required</KEYWORD1>
      <KEYWORD1>return</KEYWORD1>
      <KEYWORD1>scoped</KEYWORD1>
      <KEYWORD1>sealed</KEYWORD1>
      <KEYWORD1>sizeof</KEYWORD1>
      <KEYWORD1>stackalloc</KEYWORD1>
      <KEYWORD1>static</KEYWORD1>
      <KEYWORD1>struct</KEYWORD1>
      <KEYWORD1>switch</KEYWORD1>
      <KEYWORD1>throw</KEYWORD1>
      <KEYWORD1>try</KEYWORD1>
      <KEYWORD1>typeof</KEYWORD1>
      <KEYWORD1>unchecked</KEYWORD1>
      <KEYWORD1>unmanaged</KEYWORD1>
      <KEYWORD1>unsafe</KEYWORD1>
      <KEYWORD1>using</KEYWORD1>
      <KEYWORD1>var</KEYWORD1>
      <KEYWORD1>virtual</KEYWORD1>
      <KEYWORD1>volatile</KEYWORD1>
      <KEYWORD1>when</KEYWORD1>
      <KEYWORD1>where</KEYWORD1>
      <KEYWORD1>while</KEYWORD1>
      <KEYWORD1>with</KEYWORD1>
      <KEYWORD1>yield</KEYWORD1>

      <KEYWORD3>bool</KEYWORD3>
      <KEYWORD3>byte</KEYWORD3>
      <KEYWORD3>char</KEYWORD3>
      <KEYWORD3>decimal</KEYWORD3>
      <KEYWORD3>double</KEYWORD3>
      <KEYWORD3>dynamic</KEYWORD3>
      <KEYWORD3>float</KEYWORD3>
      <KEYWORD3>int</KEYWORD3>
      <KEYWORD3>long</KEYWORD3>
      <KEYWORD3>nint</KEYWORD3>
      <KEYWORD3>nuint</KEYWORD3>
      <KEYWORD3>object</KEYWORD3>
      <KEYWORD3>sbyte</KEYWORD3>
      <KEYWORD3>short</KEYWORD3>
      <KEYWORD3>string</KEYWORD3>
      <KEYWORD3>uint</KEYWORD3>
      <KEYWORD3>ulong</KEYWORD3>
      <KEYWORD3>ushort</KEYWORD3>
      <KEYWORD3>void</KEYWORD3>

      <KEYWORD4>base</KEYWORD4>
      <KEYWORD4>this</KEYWORD4>

      <LITERAL2>true</LITERAL2>
      <LITERAL2>false</LITERAL2>
      <LITERAL2>null</LITERAL2>
    </KEYWORDS>
  </RULES>

  <RULES SET="STRING" IGNORE_CASE="FALSE" DEFAULT="LITERAL1">
    <SEQ_REGEXP TYPE="LITERAL4" HASH_CHAR="\">\\(?:x[\da-fA-F]{1,4}|u[\da-fA-F]{4}|U[\da-fA-F]{8}|.)</SEQ_REGEXP>
  </RULES>

  <RULES SET="VERBATIM" IGNORE_CASE="FALSE" DEFAULT="LITERAL1">
    <SEQ TYPE="LITERAL4">""</SEQ>
  </RULES>

  <RULES SET="INTERPOLATED" IGNORE_CASE="FALSE" DEFAULT="LITERAL1">
    <IMPORT DELEGATE="STRING"/>
    <IMPORT DELEGATE="RAW_INTERPOLATED"/>
  </RULES>

  <RULES SET="VERBATIM_INTERPOLATED" IGNORE_CASE="FALSE" DEFAULT="LITERAL1">
    <IMPORT DELEGATE="VERBATIM"/>
    <IMPORT DELEGATE="RAW_INTERPOLATED"/>
  </RULES>

  <RULES SET="RAW_INTERPOLATED" IGNORE_CASE="FALSE" DEFAULT="LITERAL1">
    <SEQ TYPE="LITERAL4">{{</SEQ>
    <SEQ TYPE="LITERAL4">}}</SEQ>
    <SPAN TYPE="LITERAL4" DELEGATE="INTERPOLATION">
      <BEGIN>{</BEGIN>
      <END>}</END>
    </SPAN>
  </RULES>

  <!-- After two dollars a single brace is text. -->
  <RULES SET="RAW_INTERPOLATED_TWICE" IGNORE_CASE="FALSE" DEFAULT="LITERAL1">
    <SPAN_REGEXP TYPE="LITERAL4" HASH_CHAR="{" DELEGATE="INTERPOLATION">
      <BEGIN>\{\{(?!\{)</BEGIN>
      <END>}}</END>
    </SPAN_REGEXP>
  </RULES>

  <!-- Code in a string: the only place where braces have to be counted. -->
  <RULES SET="INTERPOLATION" IGNORE_CASE="FALSE">
    <SPAN TYPE="NULL" DELEGATE="INTERPOLATION">
      <BEGIN>{</BEGIN>
      <END>}</END>
    </SPAN>
    <SEQ TYPE="OPERATOR">::</SEQ>
    <!-- A format, such as :yyyy'-'MM. -->
    <SEQ_REGEXP TYPE="LITERAL4" HASH_CHAR=":">:(?! )[^{}"()]{1,40}+(?=\})</SEQ_REGEXP>
    <IMPORT DELEGATE="CODE"/>
  </RULES>
</MODE>
