<?xml version="1.0"?>
<!-- C23, with the common GNU keywords.
     SPDX-License-Identifier: MIT OR Apache-2.0 -->
<!DOCTYPE MODE SYSTEM "xmode.dtd">
<MODE>
  <PROPS>
    <PROPERTY NAME="lineComment" VALUE="//"/>
    <PROPERTY NAME="commentStart" VALUE="/*"/>
    <PROPERTY NAME="commentEnd" VALUE="*/"/>
    <PROPERTY NAME="rubricate.aliases" VALUE="h"/>
    <PROPERTY NAME="rubricate.kind.LITERAL3" VALUE="string.char"/>
    <PROPERTY NAME="rubricate.kind.LITERAL4" VALUE="string.escape"/>
    <PROPERTY NAME="rubricate.kind.MARKUP" VALUE="attribute"/>
  </PROPS>

  <RULES IGNORE_CASE="FALSE">
    <IMPORT DELEGATE="DIRECTIVES"/>
    <IMPORT DELEGATE="LEX"/>
    <IMPORT DELEGATE="CORE"/>
    <KEYWORDS>
      <KEYWORD1>restrict</KEYWORD1>
      <KEYWORD1>typeof_unqual</KEYWORD1>
      <KEYWORD1>_Alignas</KEYWORD1>
      <KEYWORD1>_Alignof</KEYWORD1>
      <KEYWORD1>_Atomic</KEYWORD1>
      <KEYWORD1>_Countof</KEYWORD1>
      <KEYWORD1>_Generic</KEYWORD1>
      <KEYWORD1>_Noreturn</KEYWORD1>
      <KEYWORD1>_Static_assert</KEYWORD1>
      <KEYWORD1>_Thread_local</KEYWORD1>

      <KEYWORD3>_BitInt</KEYWORD3>
      <KEYWORD3>_Bool</KEYWORD3>
      <KEYWORD3>_Complex</KEYWORD3>
      <KEYWORD3>_Decimal32</KEYWORD3>
      <KEYWORD3>_Decimal64</KEYWORD3>
      <KEYWORD3>_Decimal128</KEYWORD3>
      <KEYWORD3>_Imaginary</KEYWORD3>
    </KEYWORDS>
  </RULES>

  <!-- Comments and literals. Modes of the C family import this set and CORE. -->
  <RULES SET="LEX" IGNORE_CASE="FALSE">
    <IMPORT DELEGATE="COMMENTS"/>
    <IMPORT DELEGATE="STRINGS"/>
    <IMPORT DELEGATE="NUMBERS"/>
  </RULES>

  <RULES SET="COMMENTS" IGNORE_CASE="FALSE">
    <SEQ TYPE="COMMENT1">/**/</SEQ>
    <SPAN TYPE="COMMENT3">
      <BEGIN>/**</BEGIN>
      <END>*/</END>
    </SPAN>
    <SPAN TYPE="COMMENT3">
      <BEGIN>/*!</BEGIN>
      <END>*/</END>
    </SPAN>
    <SPAN TYPE="COMMENT1">
      <BEGIN>/*</BEGIN>
      <END>*/</END>
    </SPAN>
    <EOL_SPAN TYPE="COMMENT3">///</EOL_SPAN>
    <EOL_SPAN TYPE="COMMENT3">//!</EOL_SPAN>
    <EOL_SPAN TYPE="COMMENT2" DELEGATE="LINE_COMMENT">//</EOL_SPAN>
  </RULES>

  <RULES SET="LINE_COMMENT" IGNORE_CASE="FALSE" DEFAULT="COMMENT2">
    <!-- A span that is open at the end of a line keeps the one around it open. This one closes, on no text,
         as the next line begins. -->
    <SPAN_REGEXP TYPE="COMMENT2" HASH_CHAR="\">
      <BEGIN>\\$</BEGIN>
      <END REGEXP="TRUE" AT_LINE_START="TRUE">^</END>
    </SPAN_REGEXP>
  </RULES>

  <RULES SET="STRINGS" IGNORE_CASE="FALSE">
    <SPAN TYPE="LITERAL1" NO_LINE_BREAK="TRUE" DELEGATE="STRING">
      <BEGIN>"</BEGIN>
      <END>"</END>
    </SPAN>
    <SPAN TYPE="LITERAL3" NO_LINE_BREAK="TRUE" DELEGATE="CHARACTER">
      <BEGIN>'</BEGIN>
      <END>'</END>
    </SPAN>
    <SPAN_REGEXP TYPE="LITERAL1" HASH_CHARS="LU" AT_WORD_START="TRUE" NO_LINE_BREAK="TRUE" DELEGATE="STRING">
      <BEGIN>(?:u8|[uUL])"</BEGIN>
      <END>"</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="LITERAL3" HASH_CHARS="LU" AT_WORD_START="TRUE" NO_LINE_BREAK="TRUE" DELEGATE="CHARACTER">
      <BEGIN>(?:u8|[uUL])'</BEGIN>
      <END>'</END>
    </SPAN_REGEXP>
  </RULES>

  <RULES SET="STRING" IGNORE_CASE="FALSE" DEFAULT="LITERAL1">
    <SEQ_REGEXP TYPE="LITERAL4" HASH_CHAR="%">%[-+#\d.*]*[hljztL]*[diouxXeEfFgGaAcspn%]</SEQ_REGEXP>
    <IMPORT DELEGATE="ESCAPES"/>
  </RULES>

  <RULES SET="CHARACTER" IGNORE_CASE="FALSE" DEFAULT="LITERAL3">
    <IMPORT DELEGATE="ESCAPES"/>
  </RULES>

  <RULES SET="ESCAPES" IGNORE_CASE="FALSE">
    <SPAN_REGEXP TYPE="LITERAL4" HASH_CHAR="\">
      <BEGIN>\\$</BEGIN>
      <END REGEXP="TRUE" AT_LINE_START="TRUE">^</END>
    </SPAN_REGEXP>
    <SEQ_REGEXP TYPE="LITERAL4" HASH_CHAR="\">\\(?:[0-7]{1,3}|x[0-9a-fA-F]+|u[0-9a-fA-F]{4}|U[0-9a-fA-F]{8}|.)</SEQ_REGEXP>
  </RULES>

  <!-- The standard's preprocessing number, which takes in every base, suffix and digit separator. -->
  <RULES SET="NUMBERS" IGNORE_CASE="FALSE">
    <SEQ_REGEXP TYPE="DIGIT" HASH_CHARS="0123456789" AT_WORD_START="TRUE">\d(?:[eEpP][+-]|[\w.]|'\w)*</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="DIGIT" HASH_CHAR=".">\.\d(?:[eEpP][+-]|[\w.]|'\w)*</SEQ_REGEXP>
  </RULES>

  <RULES SET="DIRECTIVES" IGNORE_CASE="FALSE">
    <SPAN_REGEXP TYPE="COMMENT1" HASH_CHAR="#" AT_WHITESPACE_END="TRUE" MATCH_TYPE="KEYWORD2" DELEGATE="DISABLED">
      <BEGIN>#\s*if\s+0(?=\s*(?:/[*/]|&amp;&amp;|$))</BEGIN>
      <END REGEXP="TRUE" AT_WHITESPACE_END="TRUE">#\s*(?:else|elif\w*|endif)</END>
    </SPAN_REGEXP>
    <IMPORT DELEGATE="DIRECTIVE_LINES"/>
  </RULES>

  <!-- A macro's body is coloured as ordinary code, so it needs no span, however many lines it has. -->
  <RULES SET="DIRECTIVE_LINES" IGNORE_CASE="FALSE">
    <EOL_SPAN_REGEXP TYPE="KEYWORD2" HASH_CHAR="#" AT_WHITESPACE_END="TRUE" DELEGATE="INCLUDE">#\s*(?:include(?:_next)?|import|embed)\b</EOL_SPAN_REGEXP>
    <EOL_SPAN_REGEXP TYPE="KEYWORD2" HASH_CHAR="#" AT_WHITESPACE_END="TRUE" DELEGATE="CONDITION">#\s*(?:if|elif)\b</EOL_SPAN_REGEXP>
    <EOL_SPAN_REGEXP TYPE="KEYWORD2" HASH_CHAR="#" AT_WHITESPACE_END="TRUE" DELEGATE="MESSAGE">#\s*(?:error|warning)\b</EOL_SPAN_REGEXP>
    <SEQ_REGEXP TYPE="KEYWORD2" HASH_CHAR="#" AT_WHITESPACE_END="TRUE">#\s*[a-z]+</SEQ_REGEXP>
  </RULES>

  <RULES SET="INCLUDE" IGNORE_CASE="FALSE">
    <SPAN TYPE="LITERAL1" NO_LINE_BREAK="TRUE">
      <BEGIN>&lt;</BEGIN>
      <END>&gt;</END>
    </SPAN>
    <SPAN TYPE="LITERAL1" NO_LINE_BREAK="TRUE">
      <BEGIN>"</BEGIN>
      <END>"</END>
    </SPAN>
    <IMPORT DELEGATE="COMMENTS"/>
  </RULES>

  <RULES SET="CONDITION" IGNORE_CASE="FALSE">
    <SPAN_REGEXP TYPE="NULL" HASH_CHAR="\">
      <BEGIN>\\$</BEGIN>
      <END REGEXP="TRUE" AT_LINE_START="TRUE">^</END>
    </SPAN_REGEXP>
    <IMPORT DELEGATE="LEX"/>
    <IMPORT DELEGATE="OPERATORS"/>
    <KEYWORDS>
      <KEYWORD2>defined</KEYWORD2>
      <KEYWORD2>__has_attribute</KEYWORD2>
      <KEYWORD2>__has_builtin</KEYWORD2>
      <KEYWORD2>__has_c_attribute</KEYWORD2>
      <KEYWORD2>__has_cpp_attribute</KEYWORD2>
      <KEYWORD2>__has_embed</KEYWORD2>
      <KEYWORD2>__has_include</KEYWORD2>
    </KEYWORDS>
  </RULES>

  <!-- Free text, in which an apostrophe opens nothing. -->
  <RULES SET="MESSAGE" IGNORE_CASE="FALSE">
    <SPAN_REGEXP TYPE="NULL" HASH_CHAR="\">
      <BEGIN>\\$</BEGIN>
      <END REGEXP="TRUE" AT_LINE_START="TRUE">^</END>
    </SPAN_REGEXP>
    <SPAN TYPE="LITERAL1" ESCAPE="\" NO_LINE_BREAK="TRUE">
      <BEGIN>"</BEGIN>
      <END>"</END>
    </SPAN>
    <IMPORT DELEGATE="COMMENTS"/>
  </RULES>

  <!-- The lines under "#if 0". Three levels of inner conditionals are spelt out, which keeps the stack
       bounded. -->
  <RULES SET="DISABLED" IGNORE_CASE="FALSE" DEFAULT="COMMENT1">
    <SPAN_REGEXP TYPE="COMMENT1" HASH_CHAR="#" AT_WHITESPACE_END="TRUE" DELEGATE="DISABLED_2">
      <BEGIN>#\s*if</BEGIN>
      <END REGEXP="TRUE" AT_WHITESPACE_END="TRUE">#\s*endif</END>
    </SPAN_REGEXP>
    <IMPORT DELEGATE="DISABLED_TEXT"/>
  </RULES>

  <RULES SET="DISABLED_2" IGNORE_CASE="FALSE" DEFAULT="COMMENT1">
    <SPAN_REGEXP TYPE="COMMENT1" HASH_CHAR="#" AT_WHITESPACE_END="TRUE" DELEGATE="DISABLED_3">
      <BEGIN>#\s*if</BEGIN>
      <END REGEXP="TRUE" AT_WHITESPACE_END="TRUE">#\s*endif</END>
    </SPAN_REGEXP>
    <IMPORT DELEGATE="DISABLED_TEXT"/>
  </RULES>

  <RULES SET="DISABLED_3" IGNORE_CASE="FALSE" DEFAULT="COMMENT1">
    <SPAN_REGEXP TYPE="COMMENT1" HASH_CHAR="#" AT_WHITESPACE_END="TRUE" DELEGATE="DISABLED_TEXT">
      <BEGIN>#\s*if</BEGIN>
      <END REGEXP="TRUE" AT_WHITESPACE_END="TRUE">#\s*endif</END>
    </SPAN_REGEXP>
    <IMPORT DELEGATE="DISABLED_TEXT"/>
  </RULES>

  <!-- A block comment hides directives even in disabled text. A literal or a line comment hides its opener. -->
  <RULES SET="DISABLED_TEXT" IGNORE_CASE="FALSE" DEFAULT="COMMENT1">
    <SPAN TYPE="COMMENT1">
      <BEGIN>/*</BEGIN>
      <END>*/</END>
    </SPAN>
    <SEQ_REGEXP TYPE="COMMENT1" HASH_CHARS="/&quot;'">//.*|"(?:[^"\\]|\\.)*+"?|'(?:[^'\\]|\\.)*+'?</SEQ_REGEXP>
  </RULES>

  <!-- The operators and words that C shares with C++. -->
  <RULES SET="CORE" IGNORE_CASE="FALSE">
    <SPAN TYPE="MARKUP" NO_LINE_BREAK="TRUE" DELEGATE="ATTRIBUTE">
      <BEGIN>[[</BEGIN>
      <END>]]</END>
    </SPAN>
    <MARK_PREVIOUS TYPE="KEYWORD3" MATCH_TYPE="OPERATOR">::</MARK_PREVIOUS>
    <MARK_PREVIOUS TYPE="FUNCTION" MATCH_TYPE="CONTEXT">(</MARK_PREVIOUS>
    <IMPORT DELEGATE="OPERATORS"/>
    <KEYWORDS>
      <KEYWORD1>break</KEYWORD1>
      <KEYWORD1>case</KEYWORD1>
      <KEYWORD1>const</KEYWORD1>
      <KEYWORD1>continue</KEYWORD1>
      <KEYWORD1>default</KEYWORD1>
      <KEYWORD1>do</KEYWORD1>
      <KEYWORD1>else</KEYWORD1>
      <KEYWORD1>enum</KEYWORD1>
      <KEYWORD1>extern</KEYWORD1>
      <KEYWORD1>for</KEYWORD1>
      <KEYWORD1>goto</KEYWORD1>
      <KEYWORD1>if</KEYWORD1>
      <KEYWORD1>inline</KEYWORD1>
      <KEYWORD1>register</KEYWORD1>
      <KEYWORD1>return</KEYWORD1>
      <KEYWORD1>sizeof</KEYWORD1>
      <KEYWORD1>static</KEYWORD1>
      <KEYWORD1>struct</KEYWORD1>
      <KEYWORD1>switch</KEYWORD1>
      <KEYWORD1>typedef</KEYWORD1>
      <KEYWORD1>union</KEYWORD1>
      <KEYWORD1>volatile</KEYWORD1>
      <KEYWORD1>while</KEYWORD1>
      <KEYWORD1>alignas</KEYWORD1>
      <KEYWORD1>alignof</KEYWORD1>
      <KEYWORD1>asm</KEYWORD1>
      <KEYWORD1>auto</KEYWORD1>
      <KEYWORD1>constexpr</KEYWORD1>
      <KEYWORD1>static_assert</KEYWORD1>
      <KEYWORD1>thread_local</KEYWORD1>
      <KEYWORD1>typeof</KEYWORD1>
      <KEYWORD1>__asm__</KEYWORD1>
      <KEYWORD1>__attribute__</KEYWORD1>
      <KEYWORD1>__declspec</KEYWORD1>
      <KEYWORD1>__extension__</KEYWORD1>
      <KEYWORD1>__inline</KEYWORD1>
      <KEYWORD1>__inline__</KEYWORD1>
      <KEYWORD1>__restrict</KEYWORD1>
      <KEYWORD1>__restrict__</KEYWORD1>
      <KEYWORD1>__typeof__</KEYWORD1>
      <KEYWORD1>__volatile__</KEYWORD1>

      <KEYWORD3>bool</KEYWORD3>
      <KEYWORD3>char</KEYWORD3>
      <KEYWORD3>double</KEYWORD3>
      <KEYWORD3>float</KEYWORD3>
      <KEYWORD3>int</KEYWORD3>
      <KEYWORD3>long</KEYWORD3>
      <KEYWORD3>short</KEYWORD3>
      <KEYWORD3>signed</KEYWORD3>
      <KEYWORD3>unsigned</KEYWORD3>
      <KEYWORD3>void</KEYWORD3>
      <KEYWORD3>char8_t</KEYWORD3>
      <KEYWORD3>char16_t</KEYWORD3>
      <KEYWORD3>char32_t</KEYWORD3>
      <KEYWORD3>wchar_t</KEYWORD3>
      <KEYWORD3>size_t</KEYWORD3>
      <KEYWORD3>ssize_t</KEYWORD3>
      <KEYWORD3>ptrdiff_t</KEYWORD3>
      <KEYWORD3>nullptr_t</KEYWORD3>
      <KEYWORD3>max_align_t</KEYWORD3>
      <KEYWORD3>intptr_t</KEYWORD3>
      <KEYWORD3>uintptr_t</KEYWORD3>
      <KEYWORD3>intmax_t</KEYWORD3>
      <KEYWORD3>uintmax_t</KEYWORD3>
      <KEYWORD3>int8_t</KEYWORD3>
      <KEYWORD3>int16_t</KEYWORD3>
      <KEYWORD3>int32_t</KEYWORD3>
      <KEYWORD3>int64_t</KEYWORD3>
      <KEYWORD3>uint8_t</KEYWORD3>
      <KEYWORD3>uint16_t</KEYWORD3>
      <KEYWORD3>uint32_t</KEYWORD3>
      <KEYWORD3>uint64_t</KEYWORD3>
      <KEYWORD3>va_list</KEYWORD3>
      <KEYWORD3>FILE</KEYWORD3>
      <KEYWORD3>__int128</KEYWORD3>

      <KEYWORD4>__DATE__</KEYWORD4>
      <KEYWORD4>__FILE__</KEYWORD4>
      <KEYWORD4>__LINE__</KEYWORD4>
      <KEYWORD4>__TIME__</KEYWORD4>
      <KEYWORD4>__VA_ARGS__</KEYWORD4>
      <KEYWORD4>__VA_OPT__</KEYWORD4>
      <KEYWORD4>__func__</KEYWORD4>
      <KEYWORD4>_Pragma</KEYWORD4>

      <LITERAL2>true</LITERAL2>
      <LITERAL2>false</LITERAL2>
      <LITERAL2>nullptr</LITERAL2>
      <LITERAL2>NULL</LITERAL2>
    </KEYWORDS>
  </RULES>

  <RULES SET="ATTRIBUTE" IGNORE_CASE="FALSE" DEFAULT="MARKUP">
    <SPAN TYPE="LITERAL1" ESCAPE="\" NO_LINE_BREAK="TRUE">
      <BEGIN>"</BEGIN>
      <END>"</END>
    </SPAN>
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
    <SEQ TYPE="OPERATOR">!</SEQ>
    <SEQ TYPE="OPERATOR">&amp;</SEQ>
    <SEQ TYPE="OPERATOR">|</SEQ>
    <SEQ TYPE="OPERATOR">^</SEQ>
    <SEQ TYPE="OPERATOR">~</SEQ>
    <SEQ TYPE="OPERATOR">?</SEQ>
    <SEQ TYPE="OPERATOR">:</SEQ>
  </RULES>
</MODE>
