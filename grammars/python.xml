<?xml version="1.0"?>
<!-- Python 3.14.
     SPDX-License-Identifier: MIT OR Apache-2.0 -->
<!DOCTYPE MODE SYSTEM "xmode.dtd">
<MODE>
  <PROPS>
    <PROPERTY NAME="lineComment" VALUE="#"/>
    <PROPERTY NAME="rubricate.aliases" VALUE="py python3 py3"/>
    <PROPERTY NAME="rubricate.kind.LITERAL2" VALUE="constant"/>
    <PROPERTY NAME="rubricate.kind.LITERAL4" VALUE="string.escape"/>
    <PROPERTY NAME="rubricate.kind.MARKUP" VALUE="attribute"/>
    <PROPERTY NAME="rubricate.allow" VALUE="unbounded-nesting"/>
  </PROPS>

  <RULES IGNORE_CASE="FALSE">
    <!-- A triple-quoted string is a docstring if it is not indented, or if it comes first in a block. -->
    <SPAN_REGEXP TYPE="COMMENT3" HASH_CHARS="&quot;'RU" AT_LINE_START="TRUE" ESCAPE="\">
      <BEGIN>[rRuU]?("""|''')</BEGIN>
      <END>$1</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="NULL" HASH_CHAR=":" DELEGATE="BLOCK_START">
      <BEGIN>:(?=\s*(?:#|$))</BEGIN>
      <END REGEXP="TRUE">(?![\s#]|[rRuU]?(?:"""|'''))</END>
    </SPAN_REGEXP>
    <SEQ_REGEXP TYPE="MARKUP" HASH_CHAR="@" AT_WHITESPACE_END="TRUE">@[A-Za-z_][\w.]*</SEQ_REGEXP>
    <SPAN_REGEXP TYPE="KEYWORD3" HASH_CHAR="C" AT_WHITESPACE_END="TRUE" MATCH_TYPE="KEYWORD1" NO_LINE_BREAK="TRUE">
      <BEGIN>class\s+</BEGIN>
      <END REGEXP="TRUE">(?=[(:\[])</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="FUNCTION" HASH_CHAR="D" AT_WORD_START="TRUE" MATCH_TYPE="KEYWORD1" NO_LINE_BREAK="TRUE">
      <BEGIN>def\s+</BEGIN>
      <END REGEXP="TRUE">(?=[(\[])</END>
    </SPAN_REGEXP>
    <!-- Soft keywords: only where a statement of that kind can be seen. -->
    <SEQ_REGEXP TYPE="KEYWORD1" HASH_CHARS="MC" AT_WHITESPACE_END="TRUE">(?:match|case)(?= +[^\s=.,:)][^#]*:\s*(?:#|$))</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="KEYWORD1" HASH_CHAR="T" AT_WHITESPACE_END="TRUE">type(?= +\w+ *[=\[])</SEQ_REGEXP>
    <MARK_PREVIOUS TYPE="FUNCTION" MATCH_TYPE="CONTEXT">(</MARK_PREVIOUS>
    <IMPORT DELEGATE="EXPRESSION"/>
  </RULES>

  <RULES SET="BLOCK_START" IGNORE_CASE="FALSE">
    <EOL_SPAN TYPE="COMMENT1">#</EOL_SPAN>
    <SPAN_REGEXP TYPE="COMMENT3" HASH_CHARS="&quot;'RU" ESCAPE="\">
      <BEGIN>[rRuU]?("""|''')</BEGIN>
      <END>$1</END>
    </SPAN_REGEXP>
  </RULES>

  <RULES SET="EXPRESSION" IGNORE_CASE="FALSE">
    <EOL_SPAN TYPE="COMMENT1">#</EOL_SPAN>
    <SPAN TYPE="LITERAL1" DELEGATE="STRING">
      <BEGIN>"""</BEGIN>
      <END>"""</END>
    </SPAN>
    <SPAN TYPE="LITERAL1" DELEGATE="STRING">
      <BEGIN>'''</BEGIN>
      <END>'''</END>
    </SPAN>
    <SPAN TYPE="LITERAL1" NO_LINE_BREAK="TRUE" DELEGATE="STRING">
      <BEGIN>"</BEGIN>
      <END>"</END>
    </SPAN>
    <SPAN TYPE="LITERAL1" NO_LINE_BREAK="TRUE" DELEGATE="STRING">
      <BEGIN>'</BEGIN>
      <END>'</END>
    </SPAN>
    <SPAN_REGEXP TYPE="LITERAL1" HASH_CHARS="BU" AT_WORD_START="TRUE" DELEGATE="STRING">
      <BEGIN>[bBuU]("""|''')</BEGIN>
      <END>$1</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="LITERAL1" HASH_CHARS="BU" AT_WORD_START="TRUE" NO_LINE_BREAK="TRUE" DELEGATE="STRING">
      <BEGIN>[bBuU](["'])</BEGIN>
      <END>$1</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="LITERAL1" HASH_CHARS="BR" AT_WORD_START="TRUE" DELEGATE="RAW_STRING">
      <BEGIN>(?:[rR][bB]?|[bB][rR])("""|''')</BEGIN>
      <END>$1</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="LITERAL1" HASH_CHARS="BR" AT_WORD_START="TRUE" NO_LINE_BREAK="TRUE" DELEGATE="RAW_STRING">
      <BEGIN>(?:[rR][bB]?|[bB][rR])(["'])</BEGIN>
      <END>$1</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="LITERAL1" HASH_CHARS="FT" AT_WORD_START="TRUE" DELEGATE="F_STRING">
      <BEGIN>[fFtT]("""|''')</BEGIN>
      <END>$1</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="LITERAL1" HASH_CHARS="FT" AT_WORD_START="TRUE" NO_LINE_BREAK="TRUE" DELEGATE="F_STRING">
      <BEGIN>[fFtT](["'])</BEGIN>
      <END>$1</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="LITERAL1" HASH_CHARS="FRT" AT_WORD_START="TRUE" DELEGATE="RAW_F_STRING">
      <BEGIN>(?:[rR][fFtT]|[fFtT][rR])("""|''')</BEGIN>
      <END>$1</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="LITERAL1" HASH_CHARS="FRT" AT_WORD_START="TRUE" NO_LINE_BREAK="TRUE" DELEGATE="RAW_F_STRING">
      <BEGIN>(?:[rR][fFtT]|[fFtT][rR])(["'])</BEGIN>
      <END>$1</END>
    </SPAN_REGEXP>
    <SEQ_REGEXP TYPE="DIGIT" HASH_CHARS="0123456789" AT_WORD_START="TRUE">0[xXoObB][\da-fA-F_]+|\d[\d_]*(?:\.[\d_]*)?(?:[eE][+-]?[\d_]+)?[jJ]?</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="DIGIT" HASH_CHAR=".">\.\d[\d_]*(?:[eE][+-]?[\d_]+)?[jJ]?</SEQ_REGEXP>
    <SEQ TYPE="LITERAL2">...</SEQ>
    <!-- The name of a member is never a keyword. -->
    <SPAN_REGEXP TYPE="FUNCTION" HASH_CHAR="." MATCH_TYPE="CONTEXT" NO_LINE_BREAK="TRUE">
      <BEGIN>\.(?=\w+\()</BEGIN>
      <END REGEXP="TRUE">(?=\()</END>
    </SPAN_REGEXP>
    <MARK_FOLLOWING TYPE="NULL">.</MARK_FOLLOWING>
    <SEQ TYPE="OPERATOR">:=</SEQ>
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
    <SEQ TYPE="OPERATOR">@</SEQ>
    <KEYWORDS>
      <KEYWORD1>and</KEYWORD1>
      <KEYWORD1>as</KEYWORD1>
      <KEYWORD1>assert</KEYWORD1>
      <KEYWORD1>async</KEYWORD1>
      <KEYWORD1>await</KEYWORD1>
      <KEYWORD1>break</KEYWORD1>
      <KEYWORD1>class</KEYWORD1>
      <KEYWORD1>continue</KEYWORD1>
      <KEYWORD1>def</KEYWORD1>
      <KEYWORD1>del</KEYWORD1>
      <KEYWORD1>elif</KEYWORD1>
      <KEYWORD1>else</KEYWORD1>
      <KEYWORD1>except</KEYWORD1>
      <KEYWORD1>finally</KEYWORD1>
      <KEYWORD1>for</KEYWORD1>
      <KEYWORD1>from</KEYWORD1>
      <KEYWORD1>global</KEYWORD1>
      <KEYWORD1>if</KEYWORD1>
      <KEYWORD1>import</KEYWORD1>
      <KEYWORD1>in</KEYWORD1>
      <KEYWORD1>is</KEYWORD1>
      <KEYWORD1>lambda</KEYWORD1>
      <KEYWORD1>nonlocal</KEYWORD1>
      <KEYWORD1>not</KEYWORD1>
      <KEYWORD1>or</KEYWORD1>
      <KEYWORD1>pass</KEYWORD1>
      <KEYWORD1>raise</KEYWORD1>
      <KEYWORD1>return</KEYWORD1>
      <KEYWORD1>try</KEYWORD1>
      <KEYWORD1>while</KEYWORD1>
      <KEYWORD1>with</KEYWORD1>
      <KEYWORD1>yield</KEYWORD1>

      <KEYWORD3>bool</KEYWORD3>
      <KEYWORD3>bytearray</KEYWORD3>
      <KEYWORD3>bytes</KEYWORD3>
      <KEYWORD3>complex</KEYWORD3>
      <KEYWORD3>dict</KEYWORD3>
      <KEYWORD3>float</KEYWORD3>
      <KEYWORD3>frozenset</KEYWORD3>
      <KEYWORD3>int</KEYWORD3>
      <KEYWORD3>list</KEYWORD3>
      <KEYWORD3>memoryview</KEYWORD3>
      <KEYWORD3>object</KEYWORD3>
      <KEYWORD3>range</KEYWORD3>
      <KEYWORD3>set</KEYWORD3>
      <KEYWORD3>slice</KEYWORD3>
      <KEYWORD3>str</KEYWORD3>
      <KEYWORD3>tuple</KEYWORD3>
      <KEYWORD3>type</KEYWORD3>

      <KEYWORD3>ArithmeticError</KEYWORD3>
      <KEYWORD3>AssertionError</KEYWORD3>
      <KEYWORD3>AttributeError</KEYWORD3>
      <KEYWORD3>BaseException</KEYWORD3>
      <KEYWORD3>BaseExceptionGroup</KEYWORD3>
      <KEYWORD3>ConnectionError</KEYWORD3>
      <KEYWORD3>DeprecationWarning</KEYWORD3>
      <KEYWORD3>EOFError</KEYWORD3>
      <KEYWORD3>Exception</KEYWORD3>
      <KEYWORD3>ExceptionGroup</KEYWORD3>
      <KEYWORD3>FileExistsError</KEYWORD3>
      <KEYWORD3>FileNotFoundError</KEYWORD3>
      <KEYWORD3>GeneratorExit</KEYWORD3>
      <KEYWORD3>ImportError</KEYWORD3>
      <KEYWORD3>IndexError</KEYWORD3>
      <KEYWORD3>KeyError</KEYWORD3>
      <KEYWORD3>KeyboardInterrupt</KEYWORD3>
      <KEYWORD3>LookupError</KEYWORD3>
      <KEYWORD3>MemoryError</KEYWORD3>
      <KEYWORD3>ModuleNotFoundError</KEYWORD3>
      <KEYWORD3>NameError</KEYWORD3>
      <KEYWORD3>NotImplementedError</KEYWORD3>
      <KEYWORD3>OSError</KEYWORD3>
      <KEYWORD3>OverflowError</KEYWORD3>
      <KEYWORD3>PermissionError</KEYWORD3>
      <KEYWORD3>RecursionError</KEYWORD3>
      <KEYWORD3>RuntimeError</KEYWORD3>
      <KEYWORD3>RuntimeWarning</KEYWORD3>
      <KEYWORD3>StopAsyncIteration</KEYWORD3>
      <KEYWORD3>StopIteration</KEYWORD3>
      <KEYWORD3>SyntaxError</KEYWORD3>
      <KEYWORD3>SystemExit</KEYWORD3>
      <KEYWORD3>TimeoutError</KEYWORD3>
      <KEYWORD3>TypeError</KEYWORD3>
      <KEYWORD3>UnicodeDecodeError</KEYWORD3>
      <KEYWORD3>UnicodeEncodeError</KEYWORD3>
      <KEYWORD3>UnicodeError</KEYWORD3>
      <KEYWORD3>UserWarning</KEYWORD3>
      <KEYWORD3>ValueError</KEYWORD3>
      <KEYWORD3>Warning</KEYWORD3>
      <KEYWORD3>ZeroDivisionError</KEYWORD3>

      <KEYWORD4>abs</KEYWORD4>
      <KEYWORD4>aiter</KEYWORD4>
      <KEYWORD4>all</KEYWORD4>
      <KEYWORD4>anext</KEYWORD4>
      <KEYWORD4>any</KEYWORD4>
      <KEYWORD4>ascii</KEYWORD4>
      <KEYWORD4>bin</KEYWORD4>
      <KEYWORD4>breakpoint</KEYWORD4>
      <KEYWORD4>callable</KEYWORD4>
      <KEYWORD4>chr</KEYWORD4>
      <KEYWORD4>classmethod</KEYWORD4>
      <KEYWORD4>compile</KEYWORD4>
      <KEYWORD4>delattr</KEYWORD4>
      <KEYWORD4>dir</KEYWORD4>
      <KEYWORD4>divmod</KEYWORD4>
      <KEYWORD4>enumerate</KEYWORD4>
      <KEYWORD4>eval</KEYWORD4>
      <KEYWORD4>exec</KEYWORD4>
      <KEYWORD4>filter</KEYWORD4>
      <KEYWORD4>format</KEYWORD4>
      <KEYWORD4>getattr</KEYWORD4>
      <KEYWORD4>globals</KEYWORD4>
      <KEYWORD4>hasattr</KEYWORD4>
      <KEYWORD4>hash</KEYWORD4>
      <KEYWORD4>hex</KEYWORD4>
      <KEYWORD4>id</KEYWORD4>
      <KEYWORD4>input</KEYWORD4>
      <KEYWORD4>isinstance</KEYWORD4>
      <KEYWORD4>issubclass</KEYWORD4>
      <KEYWORD4>iter</KEYWORD4>
      <KEYWORD4>len</KEYWORD4>
      <KEYWORD4>locals</KEYWORD4>
      <KEYWORD4>map</KEYWORD4>
      <KEYWORD4>max</KEYWORD4>
      <KEYWORD4>min</KEYWORD4>
      <KEYWORD4>next</KEYWORD4>
      <KEYWORD4>oct</KEYWORD4>
      <KEYWORD4>open</KEYWORD4>
      <KEYWORD4>ord</KEYWORD4>
      <KEYWORD4>pow</KEYWORD4>
      <KEYWORD4>print</KEYWORD4>
      <KEYWORD4>property</KEYWORD4>
      <KEYWORD4>repr</KEYWORD4>
      <KEYWORD4>reversed</KEYWORD4>
      <KEYWORD4>round</KEYWORD4>
      <KEYWORD4>setattr</KEYWORD4>
      <KEYWORD4>sorted</KEYWORD4>
      <KEYWORD4>staticmethod</KEYWORD4>
      <KEYWORD4>sum</KEYWORD4>
      <KEYWORD4>super</KEYWORD4>
      <KEYWORD4>vars</KEYWORD4>
      <KEYWORD4>zip</KEYWORD4>
      <KEYWORD4>__import__</KEYWORD4>
      <KEYWORD4>__all__</KEYWORD4>
      <KEYWORD4>__doc__</KEYWORD4>
      <KEYWORD4>__file__</KEYWORD4>
      <KEYWORD4>__name__</KEYWORD4>
      <KEYWORD4>cls</KEYWORD4>
      <KEYWORD4>self</KEYWORD4>

      <LITERAL2>True</LITERAL2>
      <LITERAL2>False</LITERAL2>
      <LITERAL2>None</LITERAL2>
      <LITERAL2>Ellipsis</LITERAL2>
      <LITERAL2>NotImplemented</LITERAL2>
      <LITERAL2>__debug__</LITERAL2>
    </KEYWORDS>
  </RULES>

  <RULES SET="STRING" IGNORE_CASE="FALSE" DEFAULT="LITERAL1">
    <SEQ_REGEXP TYPE="LITERAL4" HASH_CHAR="%">%(?:\(\w+\))?[-+#\d.*]*[diouxXeEfFgGcrsa%]</SEQ_REGEXP>
    <IMPORT DELEGATE="ESCAPES"/>
  </RULES>

  <RULES SET="ESCAPES" IGNORE_CASE="FALSE">
    <!-- A span that is open at the end of a line keeps the one around it open. This one closes, on no text,
         as the next line begins. -->
    <SPAN_REGEXP TYPE="LITERAL4" HASH_CHAR="\">
      <BEGIN>\\$</BEGIN>
      <END REGEXP="TRUE" AT_LINE_START="TRUE">^</END>
    </SPAN_REGEXP>
    <SEQ_REGEXP TYPE="LITERAL4" HASH_CHAR="\">\\(?:[\\'"abfnrtv]|[0-7]{1,3}|x[0-9a-fA-F]{2}|u[0-9a-fA-F]{4}|U[0-9a-fA-F]{8}|N\{[\w -]+\})</SEQ_REGEXP>
  </RULES>

  <!-- A backslash stays in a raw string, but still keeps a quote from closing it. -->
  <RULES SET="RAW_STRING" IGNORE_CASE="FALSE" DEFAULT="LITERAL1">
    <SPAN_REGEXP TYPE="LITERAL1" HASH_CHAR="\">
      <BEGIN>\\$</BEGIN>
      <END REGEXP="TRUE" AT_LINE_START="TRUE">^</END>
    </SPAN_REGEXP>
    <SEQ_REGEXP TYPE="LITERAL1" HASH_CHAR="\">\\[\\'"]</SEQ_REGEXP>
  </RULES>

  <RULES SET="F_STRING" IGNORE_CASE="FALSE" DEFAULT="LITERAL1">
    <IMPORT DELEGATE="FIELDS"/>
    <IMPORT DELEGATE="ESCAPES"/>
  </RULES>

  <RULES SET="RAW_F_STRING" IGNORE_CASE="FALSE" DEFAULT="LITERAL1">
    <IMPORT DELEGATE="FIELDS"/>
    <IMPORT DELEGATE="RAW_STRING"/>
  </RULES>

  <RULES SET="FIELDS" IGNORE_CASE="FALSE">
    <SEQ TYPE="LITERAL4">{{</SEQ>
    <SEQ TYPE="LITERAL4">}}</SEQ>
    <SPAN TYPE="LITERAL4" DELEGATE="FIELD">
      <BEGIN>{</BEGIN>
      <END>}</END>
    </SPAN>
  </RULES>

  <!-- A replacement field. A colon outside any brackets begins its format specification. -->
  <RULES SET="FIELD" IGNORE_CASE="FALSE">
    <SEQ TYPE="LITERAL4" DELEGATE="FORMAT_SPEC">:</SEQ>
    <SEQ_REGEXP TYPE="LITERAL4" HASH_CHAR="!">![rsa]\b</SEQ_REGEXP>
    <IMPORT DELEGATE="BRACKETS"/>
  </RULES>

  <RULES SET="FORMAT_SPEC" IGNORE_CASE="FALSE" DEFAULT="LITERAL4">
    <SPAN TYPE="LITERAL4" DELEGATE="FIELD">
      <BEGIN>{</BEGIN>
      <END>}</END>
    </SPAN>
  </RULES>

  <RULES SET="BRACKETS" IGNORE_CASE="FALSE">
    <SPAN TYPE="NULL" DELEGATE="BRACKETS">
      <BEGIN>(</BEGIN>
      <END>)</END>
    </SPAN>
    <SPAN TYPE="NULL" DELEGATE="BRACKETS">
      <BEGIN>[</BEGIN>
      <END>]</END>
    </SPAN>
    <SPAN TYPE="NULL" DELEGATE="BRACKETS">
      <BEGIN>{</BEGIN>
      <END>}</END>
    </SPAN>
    <IMPORT DELEGATE="EXPRESSION"/>
  </RULES>
</MODE>
