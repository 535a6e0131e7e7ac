<?xml version="1.0"?>
<!-- Ruby 3.4.
     SPDX-License-Identifier: MIT OR Apache-2.0 -->
<!DOCTYPE MODE SYSTEM "xmode.dtd">
<MODE>
  <PROPS>
    <PROPERTY NAME="lineComment" VALUE="#"/>
    <PROPERTY NAME="rubricate.aliases" VALUE="rb jruby rake gemspec"/>
    <PROPERTY NAME="rubricate.kind.LITERAL2" VALUE="constant"/>
    <PROPERTY NAME="rubricate.kind.LITERAL3" VALUE="string.regex"/>
    <PROPERTY NAME="rubricate.kind.LITERAL4" VALUE="string.escape"/>
    <PROPERTY NAME="rubricate.kind.LABEL" VALUE="variable"/>
    <!-- Interpolations and the brackets of percent literals nest. -->
    <PROPERTY NAME="rubricate.allow" VALUE="unbounded-nesting"/>
  </PROPS>

  <RULES IGNORE_CASE="FALSE" NO_WORD_SEP="_?!">
    <SPAN_REGEXP TYPE="COMMENT1" HASH_CHAR="=" AT_LINE_START="TRUE">
      <BEGIN>=begin\b</BEGIN>
      <END REGEXP="TRUE" AT_LINE_START="TRUE">=end\b.*</END>
    </SPAN_REGEXP>
    <SEQ_REGEXP TYPE="KEYWORD2" HASH_CHAR="_" AT_LINE_START="TRUE" DELEGATE="DATA">__END__$</SEQ_REGEXP>
    <!-- The class of one object, as in "class <<ENV". -->
    <SPAN_REGEXP TYPE="OPERATOR" HASH_CHAR="C" AT_WORD_START="TRUE" MATCH_TYPE="KEYWORD1" NO_LINE_BREAK="TRUE">
      <BEGIN>class ?(?=&lt;&lt;)</BEGIN>
      <END REGEXP="TRUE">(?!&lt;)</END>
    </SPAN_REGEXP>
    <!-- Of several here-documents on a line, the last one spans the bodies of all. -->
    <SEQ_REGEXP TYPE="LITERAL1" HASH_CHAR="&lt;" AT_WORD_START="TRUE">&lt;&lt;[~-]?['"]?[A-Za-z_]\w*+['"]?(?=[^#&lt;]*+&lt;&lt;(?:[~-]['"]?[A-Za-z_]|['"]?[A-Z]))</SEQ_REGEXP>
    <!-- With no ~ or -, a name must look like a terminator, since "list <<item" appends. -->
    <SPAN_REGEXP TYPE="LITERAL1" HASH_CHAR="&lt;" AT_WORD_START="TRUE" DELEGATE="HEREDOC_START">
      <BEGIN>&lt;&lt;(?:[~-]|(?=[A-Z_][A-Z\d_]{0,63}+\b|End|eo[a-z]\b))([A-Za-z_]\w*)</BEGIN>
      <END REGEXP="TRUE" AT_LINE_START="TRUE">\s*$1$</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="LITERAL1" HASH_CHAR="&lt;" AT_WORD_START="TRUE" DELEGATE="HEREDOC_START">
      <BEGIN>&lt;&lt;(?:[~-]|(?=.[A-Z_]|.eo))["`]([^"`&lt;]+)["`]</BEGIN>
      <END REGEXP="TRUE" AT_LINE_START="TRUE">\s*$1$</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="LITERAL1" HASH_CHAR="&lt;" AT_WORD_START="TRUE" DELEGATE="RAW_HEREDOC_START">
      <BEGIN>&lt;&lt;(?:[~-]|(?=.[A-Z_]|.eo))'([^'&lt;]+)'</BEGIN>
      <END REGEXP="TRUE" AT_LINE_START="TRUE">\s*$1$</END>
    </SPAN_REGEXP>
    <!-- Where an operand must follow, any name will do. -->
    <SPAN_REGEXP TYPE="NULL" HASH_CHARS="(,=" NO_LINE_BREAK="TRUE" DELEGATE="ANY_HEREDOC">
      <BEGIN>[=(,] *(?=&lt;&lt;[A-Z]?[a-z])</BEGIN>
      <END REGEXP="TRUE">(?!&lt;)</END>
    </SPAN_REGEXP>
    <IMPORT DELEGATE="CODE"/>
  </RULES>

  <RULES SET="CODE" IGNORE_CASE="FALSE" NO_WORD_SEP="_?!">
    <EOL_SPAN TYPE="COMMENT1">#</EOL_SPAN>
    <SPAN TYPE="LITERAL1" DELEGATE="STRING">
      <BEGIN>"</BEGIN>
      <END>"</END>
    </SPAN>
    <SPAN TYPE="LITERAL1" DELEGATE="RAW_STRING">
      <BEGIN>'</BEGIN>
      <END>'</END>
    </SPAN>
    <SPAN TYPE="LITERAL1" DELEGATE="STRING">
      <BEGIN>`</BEGIN>
      <END>`</END>
    </SPAN>
    <!-- After an operand, / % ? and << are operators. After a name, AT_WORD_START keeps them from opening a
         literal. A rule cannot see the other operands, so these three take the operator from the operand's
         side. -->
    <SPAN_REGEXP TYPE="OPERATOR" HASH_CHARS=")]" MATCH_TYPE="CONTEXT" NO_LINE_BREAK="TRUE">
      <BEGIN>[)\]](?=[/%?]|&lt;&lt;)</BEGIN>
      <END REGEXP="TRUE">(?![/%?&lt;])</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="OPERATOR" HASH_CHARS="0123456789" AT_WORD_START="TRUE" MATCH_TYPE="DIGIT" NO_LINE_BREAK="TRUE">
      <BEGIN>\d[\w.]{0,31}+(?=[/%?]|&lt;&lt;)</BEGIN>
      <END REGEXP="TRUE">(?![/%?&lt;])</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="OPERATOR" AT_WORD_START="TRUE" MATCH_TYPE="LITERAL2" NO_LINE_BREAK="TRUE">
      <BEGIN>[A-Z]\w{0,63}+(?=[/%]|&lt;&lt;)</BEGIN>
      <END REGEXP="TRUE">(?![/%&lt;])</END>
    </SPAN_REGEXP>
    <!-- Where an operand must follow, any slash opens a regex, which may have several lines. -->
    <SPAN_REGEXP TYPE="NULL" HASH_CHARS="=~" MATCH_TYPE="OPERATOR" NO_LINE_BREAK="TRUE" DELEGATE="REGEX_START">
      <BEGIN>[=~] *(?=/)</BEGIN>
      <END REGEXP="TRUE">(?!/)</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="NULL" HASH_CHARS="(," NO_LINE_BREAK="TRUE" DELEGATE="REGEX_START">
      <BEGIN>[(,] *(?=/)</BEGIN>
      <END REGEXP="TRUE">(?!/)</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="NULL" HASH_CHARS="AIOUW" AT_WORD_START="TRUE" MATCH_TYPE="KEYWORD1" NO_LINE_BREAK="TRUE" DELEGATE="REGEX_START">
      <BEGIN>(?:and|if|or|unless|when) +(?=/)</BEGIN>
      <END REGEXP="TRUE">(?!/)</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="LITERAL3" HASH_CHAR="/" AT_WHITESPACE_END="TRUE" DELEGATE="REGEX">
      <BEGIN>/(?![ =])</BEGIN>
      <END REGEXP="TRUE">/[a-z]*</END>
    </SPAN_REGEXP>
    <!-- Elsewhere it does so if another follows on its line, unless it looks like "a / b" or "a /= b". -->
    <SPAN_REGEXP TYPE="LITERAL3" HASH_CHAR="/" AT_WORD_START="TRUE" NO_LINE_BREAK="TRUE" DELEGATE="REGEX">
      <BEGIN>/(?!=?\s)(?=[^/]*+/)</BEGIN>
      <END REGEXP="TRUE">/[a-z]*</END>
    </SPAN_REGEXP>
    <SPAN TYPE="LITERAL1" AT_WORD_START="TRUE" DELEGATE="STRING">
      <BEGIN>:"</BEGIN>
      <END>"</END>
    </SPAN>
    <SPAN TYPE="LITERAL1" AT_WORD_START="TRUE" DELEGATE="RAW_STRING">
      <BEGIN>:'</BEGIN>
      <END>'</END>
    </SPAN>
    <SEQ TYPE="OPERATOR">::</SEQ>
    <!-- A symbol is an interned string, whether it is written :name or name:. -->
    <SEQ_REGEXP TYPE="LITERAL1" HASH_CHAR=":" AT_WORD_START="TRUE">:(?:[@$]{0,2}[A-Za-z_]\w*(?:[?!]|=(?![&gt;~=]))?|\[\]=?|[-+*/%&amp;|^&lt;&gt;=!~`]{1,3}@?)</SEQ_REGEXP>
    <MARK_PREVIOUS TYPE="LITERAL1" MATCH_TYPE="CONTEXT">:</MARK_PREVIOUS>
    <SEQ_REGEXP TYPE="LITERAL1" HASH_CHAR="?" AT_WORD_START="TRUE">\?(?:\\[CM]-.|\\\w+|\\.|\S)(?![^\s,;)\]}.])</SEQ_REGEXP>
    <MARK_FOLLOWING TYPE="LABEL">@</MARK_FOLLOWING>
    <SEQ_REGEXP TYPE="LABEL" HASH_CHAR="$">\$(?:[^\w\s-]|-\w)</SEQ_REGEXP>
    <MARK_FOLLOWING TYPE="LABEL">$</MARK_FOLLOWING>
    <SEQ_REGEXP TYPE="DIGIT" HASH_CHARS="0123456789" AT_WORD_START="TRUE">0[xXbBoO]\w+|\d[\d_]*(?:\.\d[\d_]*)?(?:[eE][+-]?\d+)?r?i?</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="OPERATOR" HASH_CHAR=".">\.\.\.?|\.[/%`]</SEQ_REGEXP>
    <MARK_FOLLOWING TYPE="FUNCTION" MATCH_TYPE="CONTEXT">.</MARK_FOLLOWING>
    <SPAN_REGEXP TYPE="FUNCTION" HASH_CHAR="D" AT_WORD_START="TRUE" MATCH_TYPE="KEYWORD1" NO_LINE_BREAK="TRUE" DELEGATE="METHOD_NAME">
      <BEGIN>def +(?=\S)</BEGIN>
      <END REGEXP="TRUE">(?=[\s(;])</END>
    </SPAN_REGEXP>
    <MARK_PREVIOUS TYPE="FUNCTION" MATCH_TYPE="CONTEXT">(</MARK_PREVIOUS>
    <SEQ_REGEXP TYPE="OPERATOR" HASH_CHAR="!">![=~]</SEQ_REGEXP>
    <SEQ TYPE="OPERATOR" AT_WORD_START="TRUE">!</SEQ>
    <SEQ TYPE="OPERATOR" AT_WORD_START="TRUE">?</SEQ>
    <!-- By convention UPPER_CASE is a constant and CamelCase a class or a module. -->
    <SEQ_REGEXP TYPE="LITERAL2" AT_WORD_START="TRUE">[A-Z][A-Z\d_]{1,63}+(?![a-z])</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="KEYWORD3" AT_WORD_START="TRUE">[A-Z](?:\w|[^\x00-\x7F])*</SEQ_REGEXP>
    <IMPORT DELEGATE="PERCENT_LITERALS"/>
    <IMPORT DELEGATE="OPERATORS"/>
    <KEYWORDS>
      <KEYWORD1>alias</KEYWORD1>
      <KEYWORD1>and</KEYWORD1>
      <KEYWORD1>begin</KEYWORD1>
      <KEYWORD1>break</KEYWORD1>
      <KEYWORD1>case</KEYWORD1>
      <KEYWORD1>class</KEYWORD1>
      <KEYWORD1>def</KEYWORD1>
      <KEYWORD1>defined?</KEYWORD1>
      <KEYWORD1>do</KEYWORD1>
      <KEYWORD1>else</KEYWORD1>
      <KEYWORD1>elsif</KEYWORD1>
      <KEYWORD1>end</KEYWORD1>
      <KEYWORD1>ensure</KEYWORD1>
      <KEYWORD1>for</KEYWORD1>
      <KEYWORD1>if</KEYWORD1>
      <KEYWORD1>in</KEYWORD1>
      <KEYWORD1>module</KEYWORD1>
      <KEYWORD1>next</KEYWORD1>
      <KEYWORD1>not</KEYWORD1>
      <KEYWORD1>or</KEYWORD1>
      <KEYWORD1>redo</KEYWORD1>
      <KEYWORD1>rescue</KEYWORD1>
      <KEYWORD1>retry</KEYWORD1>
      <KEYWORD1>return</KEYWORD1>
      <KEYWORD1>then</KEYWORD1>
      <KEYWORD1>undef</KEYWORD1>
      <KEYWORD1>unless</KEYWORD1>
      <KEYWORD1>until</KEYWORD1>
      <KEYWORD1>when</KEYWORD1>
      <KEYWORD1>while</KEYWORD1>
      <KEYWORD1>yield</KEYWORD1>

      <KEYWORD2>extend</KEYWORD2>
      <KEYWORD2>include</KEYWORD2>
      <KEYWORD2>prepend</KEYWORD2>
      <KEYWORD2>private</KEYWORD2>
      <KEYWORD2>protected</KEYWORD2>
      <KEYWORD2>public</KEYWORD2>
      <KEYWORD2>module_function</KEYWORD2>
      <KEYWORD2>refine</KEYWORD2>
      <KEYWORD2>require</KEYWORD2>
      <KEYWORD2>require_relative</KEYWORD2>
      <KEYWORD2>using</KEYWORD2>

      <KEYWORD4>self</KEYWORD4>
      <KEYWORD4>super</KEYWORD4>
      <KEYWORD4>alias_method</KEYWORD4>
      <KEYWORD4>attr_accessor</KEYWORD4>
      <KEYWORD4>attr_reader</KEYWORD4>
      <KEYWORD4>attr_writer</KEYWORD4>
      <KEYWORD4>block_given?</KEYWORD4>
      <KEYWORD4>catch</KEYWORD4>
      <KEYWORD4>define_method</KEYWORD4>
      <KEYWORD4>fail</KEYWORD4>
      <KEYWORD4>lambda</KEYWORD4>
      <KEYWORD4>loop</KEYWORD4>
      <KEYWORD4>print</KEYWORD4>
      <KEYWORD4>printf</KEYWORD4>
      <KEYWORD4>proc</KEYWORD4>
      <KEYWORD4>puts</KEYWORD4>
      <KEYWORD4>raise</KEYWORD4>
      <KEYWORD4>throw</KEYWORD4>
      <KEYWORD4>warn</KEYWORD4>
      <KEYWORD4>__dir__</KEYWORD4>
      <KEYWORD4>__method__</KEYWORD4>

      <LITERAL2>true</LITERAL2>
      <LITERAL2>false</LITERAL2>
      <LITERAL2>nil</LITERAL2>
      <LITERAL2>__ENCODING__</LITERAL2>
      <LITERAL2>__FILE__</LITERAL2>
      <LITERAL2>__LINE__</LITERAL2>
    </KEYWORDS>
  </RULES>

  <RULES SET="OPERATORS" IGNORE_CASE="FALSE">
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
  </RULES>

  <RULES SET="METHOD_NAME" IGNORE_CASE="FALSE" DEFAULT="FUNCTION">
    <SEQ TYPE="KEYWORD4">self.</SEQ>
  </RULES>

  <!-- A literal in brackets counts the pairs of that bracket inside it, so each bracket has its own sets. -->
  <RULES SET="PERCENT_LITERALS" IGNORE_CASE="FALSE">
    <SPAN_REGEXP TYPE="LITERAL1" HASH_CHAR="%" AT_WORD_START="TRUE" DELEGATE="RAW_PARENTHESES">
      <BEGIN>%[qwis]\(</BEGIN>
      <END>)</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="LITERAL1" HASH_CHAR="%" AT_WORD_START="TRUE" DELEGATE="RAW_BRACKETS">
      <BEGIN>%[qwis]\[</BEGIN>
      <END>]</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="LITERAL1" HASH_CHAR="%" AT_WORD_START="TRUE" DELEGATE="RAW_BRACES">
      <BEGIN>%[qwis]\{</BEGIN>
      <END>}</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="LITERAL1" HASH_CHAR="%" AT_WORD_START="TRUE" DELEGATE="RAW_STRING">
      <BEGIN>%[qwis]([^\w\s])</BEGIN>
      <END>~1</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="LITERAL1" HASH_CHAR="%" AT_WORD_START="TRUE" DELEGATE="STRING_PARENTHESES">
      <BEGIN>%[QWIx]?\(</BEGIN>
      <END>)</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="LITERAL1" HASH_CHAR="%" AT_WORD_START="TRUE" DELEGATE="STRING_BRACKETS">
      <BEGIN>%[QWIx]?\[</BEGIN>
      <END>]</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="LITERAL1" HASH_CHAR="%" AT_WORD_START="TRUE" DELEGATE="STRING_BRACES">
      <BEGIN>%[QWIx]?\{</BEGIN>
      <END>}</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="LITERAL1" HASH_CHAR="%" AT_WORD_START="TRUE" DELEGATE="STRING">
      <BEGIN>%(?:[QWIx]|(?=[&lt;|!/"'^]))([^\w\s])</BEGIN>
      <END>~1</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="LITERAL3" HASH_CHAR="%" AT_WORD_START="TRUE" DELEGATE="REGEX_PARENTHESES">
      <BEGIN>%r\(</BEGIN>
      <END REGEXP="TRUE">\)[a-z]*</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="LITERAL3" HASH_CHAR="%" AT_WORD_START="TRUE" DELEGATE="REGEX_BRACKETS">
      <BEGIN>%r\[</BEGIN>
      <END REGEXP="TRUE">\][a-z]*</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="LITERAL3" HASH_CHAR="%" AT_WORD_START="TRUE" DELEGATE="REGEX_BRACES">
      <BEGIN>%r\{</BEGIN>
      <END REGEXP="TRUE">\}[a-z]*</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="LITERAL3" HASH_CHAR="%" AT_WORD_START="TRUE" DELEGATE="REGEX">
      <BEGIN>%r([^\w\s])</BEGIN>
      <END>~1</END>
    </SPAN_REGEXP>
  </RULES>

  <RULES SET="RAW_STRING" IGNORE_CASE="FALSE" DEFAULT="LITERAL1">
    <SEQ_REGEXP TYPE="LITERAL4" HASH_CHAR="\">\\[\\']</SEQ_REGEXP>
    <!-- Any delimiter may be escaped. -->
    <SEQ_REGEXP TYPE="LITERAL1" HASH_CHAR="\">\\.</SEQ_REGEXP>
  </RULES>

  <RULES SET="RAW_PARENTHESES" IGNORE_CASE="FALSE" DEFAULT="LITERAL1">
    <SPAN TYPE="LITERAL1" DELEGATE="RAW_PARENTHESES">
      <BEGIN>(</BEGIN>
      <END>)</END>
    </SPAN>
    <IMPORT DELEGATE="RAW_STRING"/>
  </RULES>

  <RULES SET="RAW_BRACKETS" IGNORE_CASE="FALSE" DEFAULT="LITERAL1">
    <SPAN TYPE="LITERAL1" DELEGATE="RAW_BRACKETS">
      <BEGIN>[</BEGIN>
      <END>]</END>
    </SPAN>
    <IMPORT DELEGATE="RAW_STRING"/>
  </RULES>

  <RULES SET="RAW_BRACES" IGNORE_CASE="FALSE" DEFAULT="LITERAL1">
    <SPAN TYPE="LITERAL1" DELEGATE="RAW_BRACES">
      <BEGIN>{</BEGIN>
      <END>}</END>
    </SPAN>
    <IMPORT DELEGATE="RAW_STRING"/>
  </RULES>

  <RULES SET="STRING" IGNORE_CASE="FALSE" DEFAULT="LITERAL1">
    <SEQ_REGEXP TYPE="LITERAL4" HASH_CHAR="\">\\(?:[0-7]{1,3}|x[\da-fA-F]{1,2}|u[\da-fA-F]{4}|u\{[\da-fA-F ]+\}|.)?</SEQ_REGEXP>
    <IMPORT DELEGATE="INTERPOLATIONS"/>
  </RULES>

  <RULES SET="STRING_PARENTHESES" IGNORE_CASE="FALSE" DEFAULT="LITERAL1">
    <SPAN TYPE="LITERAL1" DELEGATE="STRING_PARENTHESES">
      <BEGIN>(</BEGIN>
      <END>)</END>
    </SPAN>
    <IMPORT DELEGATE="STRING"/>
  </RULES>

  <RULES SET="STRING_BRACKETS" IGNORE_CASE="FALSE" DEFAULT="LITERAL1">
    <SPAN TYPE="LITERAL1" DELEGATE="STRING_BRACKETS">
      <BEGIN>[</BEGIN>
      <END>]</END>
    </SPAN>
    <IMPORT DELEGATE="STRING"/>
  </RULES>

  <RULES SET="STRING_BRACES" IGNORE_CASE="FALSE" DEFAULT="LITERAL1">
    <SPAN TYPE="LITERAL1" DELEGATE="STRING_BRACES">
      <BEGIN>{</BEGIN>
      <END>}</END>
    </SPAN>
    <IMPORT DELEGATE="STRING"/>
  </RULES>

  <RULES SET="REGEX_START" IGNORE_CASE="FALSE">
    <SPAN_REGEXP TYPE="LITERAL3" HASH_CHAR="/" DELEGATE="REGEX">
      <BEGIN>/</BEGIN>
      <END REGEXP="TRUE">/[a-z]*</END>
    </SPAN_REGEXP>
  </RULES>

  <RULES SET="REGEX" IGNORE_CASE="FALSE" DEFAULT="LITERAL3">
    <SEQ_REGEXP TYPE="LITERAL3" HASH_CHAR="\">\\.</SEQ_REGEXP>
    <IMPORT DELEGATE="INTERPOLATIONS"/>
  </RULES>

  <RULES SET="REGEX_PARENTHESES" IGNORE_CASE="FALSE" DEFAULT="LITERAL3">
    <SPAN TYPE="LITERAL3" DELEGATE="REGEX_PARENTHESES">
      <BEGIN>(</BEGIN>
      <END>)</END>
    </SPAN>
    <IMPORT DELEGATE="REGEX"/>
  </RULES>

  <RULES SET="REGEX_BRACKETS" IGNORE_CASE="FALSE" DEFAULT="LITERAL3">
    <SPAN TYPE="LITERAL3" DELEGATE="REGEX_BRACKETS">
      <BEGIN>[</BEGIN>
      <END>]</END>
    </SPAN>
    <IMPORT DELEGATE="REGEX"/>
  </RULES>

  <RULES SET="REGEX_BRACES" IGNORE_CASE="FALSE" DEFAULT="LITERAL3">
    <SPAN TYPE="LITERAL3" DELEGATE="REGEX_BRACES">
      <BEGIN>{</BEGIN>
      <END>}</END>
    </SPAN>
    <IMPORT DELEGATE="REGEX"/>
  </RULES>

  <RULES SET="INTERPOLATIONS" IGNORE_CASE="FALSE">
    <SPAN TYPE="LITERAL4" DELEGATE="INTERPOLATION">
      <BEGIN>#{</BEGIN>
      <END>}</END>
    </SPAN>
    <SEQ_REGEXP TYPE="LITERAL4" HASH_CHAR="#">#(?:@@?|\$)[A-Za-z_]\w*</SEQ_REGEXP>
  </RULES>

  <!-- Code in a string: the only place where braces have to be counted. -->
  <RULES SET="INTERPOLATION" IGNORE_CASE="FALSE" NO_WORD_SEP="_?!">
    <SPAN TYPE="NULL" DELEGATE="INTERPOLATION">
      <BEGIN>{</BEGIN>
      <END>}</END>
    </SPAN>
    <IMPORT DELEGATE="CODE"/>
  </RULES>

  <RULES SET="ANY_HEREDOC" IGNORE_CASE="FALSE">
    <SPAN_REGEXP TYPE="LITERAL1" HASH_CHAR="&lt;" DELEGATE="HEREDOC_START">
      <BEGIN>&lt;&lt;(\w+)</BEGIN>
      <END REGEXP="TRUE" AT_LINE_START="TRUE">$1$</END>
    </SPAN_REGEXP>
  </RULES>

  <!-- The rest of the line that names a here-document is still code. The start of a later line switches to the
       body. -->
  <RULES SET="HEREDOC_START" IGNORE_CASE="FALSE" DEFAULT="LITERAL1">
    <SEQ_REGEXP TYPE="LITERAL4" HASH_CHARS="#\" AT_LINE_START="TRUE" DELEGATE="STRING">\\.|#\{[^{}]*\}</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="LITERAL1" AT_LINE_START="TRUE" DELEGATE="STRING">.</SEQ_REGEXP>
    <EOL_SPAN_REGEXP TYPE="NULL" DELEGATE="CODE">.</EOL_SPAN_REGEXP>
  </RULES>

  <RULES SET="RAW_HEREDOC_START" IGNORE_CASE="FALSE" DEFAULT="LITERAL1">
    <SEQ_REGEXP TYPE="LITERAL1" AT_LINE_START="TRUE" DELEGATE="RAW_HEREDOC">.</SEQ_REGEXP>
    <EOL_SPAN_REGEXP TYPE="NULL" DELEGATE="CODE">.</EOL_SPAN_REGEXP>
  </RULES>

  <RULES SET="RAW_HEREDOC" IGNORE_CASE="FALSE" DEFAULT="LITERAL1"/>

  <!-- What follows __END__. -->
  <RULES SET="DATA" IGNORE_CASE="FALSE" DEFAULT="COMMENT1"/>
</MODE>
