<?xml version="1.0"?>
<!-- The comments, literals, operators and keywords of ECMAScript 2025. This is no language by itself: the modes
     "javascript", "typescript", "tsx" and "html" build on it.
     SPDX-License-Identifier: MIT OR Apache-2.0 -->
<!DOCTYPE MODE SYSTEM "xmode.dtd" [
  <!-- A regex literal after its first slash. -->
  <!ENTITY regex "(?:[^/\\\[]|\\.|\[(?:[^\]\\]|\\.)*+\])++/[dgimsuvy]*+">
  <!-- The same, where a division is unlikely: no operand follows it, and it is not a/b/g. -->
  <!ENTITY likely-regex "(?![\s=]|[\w$.]++/\w)&regex;(?:\s*+(?:[,;:)\]}=?&amp;|]|$)|\.[a-z])">
  <!ENTITY no-operator "(?![ \t]*+(?:/(?![/*])|&lt;(?!/)))">
]>
<MODE>
  <PROPS>
    <PROPERTY NAME="rubricate.kind.LITERAL3" VALUE="string.regex"/>
    <PROPERTY NAME="rubricate.kind.LITERAL4" VALUE="string.escape"/>
    <PROPERTY NAME="rubricate.kind.MARKUP" VALUE="attribute"/>
    <!-- Only reading on to a closing slash tells a regex from a division. Other modes use the JSX sets. -->
    <PROPERTY NAME="rubricate.allow" VALUE="slow-pattern unreachable-set"/>
  </PROPS>

  <RULES IGNORE_CASE="FALSE">
    <IMPORT DELEGATE="COMMENTS"/>
    <IMPORT DELEGATE="STRINGS"/>
    <IMPORT DELEGATE="CODE"/>
  </RULES>

  <RULES SET="COMMENTS" IGNORE_CASE="FALSE">
    <SEQ TYPE="COMMENT1">/**/</SEQ>
    <SPAN TYPE="COMMENT3">
      <BEGIN>/**</BEGIN>
      <END>*/</END>
    </SPAN>
    <SPAN TYPE="COMMENT1">
      <BEGIN>/*</BEGIN>
      <END>*/</END>
    </SPAN>
    <EOL_SPAN TYPE="COMMENT2">//</EOL_SPAN>
  </RULES>

  <RULES SET="STRINGS" IGNORE_CASE="FALSE">
    <SPAN TYPE="LITERAL1" NO_LINE_BREAK="TRUE" DELEGATE="STRING">
      <BEGIN>"</BEGIN>
      <END>"</END>
    </SPAN>
    <SPAN TYPE="LITERAL1" NO_LINE_BREAK="TRUE" DELEGATE="STRING">
      <BEGIN>'</BEGIN>
      <END>'</END>
    </SPAN>
  </RULES>

  <RULES SET="STRING" IGNORE_CASE="FALSE" DEFAULT="LITERAL1">
    <!-- A span that is open at the end of a line keeps the one around it open. This one closes, on no text,
         as the next line begins. -->
    <SPAN_REGEXP TYPE="LITERAL4" HASH_CHAR="\">
      <BEGIN>\\$</BEGIN>
      <END REGEXP="TRUE" AT_LINE_START="TRUE">^</END>
    </SPAN_REGEXP>
    <SEQ_REGEXP TYPE="LITERAL4" HASH_CHAR="\">\\(?:x[0-9a-fA-F]{2}|u[0-9a-fA-F]{4}|u\{[0-9a-fA-F]+\}|.)</SEQ_REGEXP>
  </RULES>

  <!-- Where an operand is due, "/" opens a regex and "<" opens a JSX tag. Rules cannot look to their left, so
       AT_WORD_START stands for "an operand is due". It is false straight after a name. Every other operand, and
       a blank after a name, open a span that takes a following "/" or "<" as an operator. -->
  <RULES SET="CODE" IGNORE_CASE="FALSE">
    <SEQ_REGEXP TYPE="NULL" HASH_CHAR=" /" AT_WORD_START="TRUE"> (?=/)</SEQ_REGEXP>
    <SPAN_REGEXP TYPE="NULL" HASH_CHAR=" /" NO_LINE_BREAK="TRUE" DELEGATE="AFTER_OPERAND">
      <BEGIN> (?=/(?![/*]|&likely-regex;))</BEGIN>
      <END REGEXP="TRUE">&no-operator;</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="NULL" HASH_CHARS=")]" NO_LINE_BREAK="TRUE" DELEGATE="AFTER_OPERAND">
      <BEGIN>[)\]](?=[/&lt;]| /(?!&likely-regex;))</BEGIN>
      <END REGEXP="TRUE">&no-operator;</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="DIGIT" HASH_CHARS="0123456789" AT_WORD_START="TRUE" NO_LINE_BREAK="TRUE" DELEGATE="AFTER_OPERAND">
      <BEGIN>0[xXoObB]\w+|\d[\d_]*(?:\.[\d_]*)?(?:[eE][+-]?[\d_]+)?n?</BEGIN>
      <END REGEXP="TRUE">&no-operator;</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="DIGIT" HASH_CHAR="." NO_LINE_BREAK="TRUE" DELEGATE="AFTER_OPERAND">
      <BEGIN>\.\d[\d_]*(?:[eE][+-]?[\d_]+)?</BEGIN>
      <END REGEXP="TRUE">&no-operator;</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="OPERATOR" HASH_CHARS="+-" NO_LINE_BREAK="TRUE" DELEGATE="AFTER_OPERAND">
      <BEGIN>\+\+|--</BEGIN>
      <END REGEXP="TRUE">&no-operator;</END>
    </SPAN_REGEXP>
    <!-- This word looks like a name, but an operand follows it. -->
    <SEQ_REGEXP TYPE="KEYWORD1" HASH_CHAR="return" AT_WORD_START="TRUE">return(?=[ \t]*+[/&lt;])</SEQ_REGEXP>

    <!-- A regex must close on its line, and no operand may follow it. One that begins like "/ ", "/=" or "/>"
         must be followed by a separator or a member. -->
    <SEQ_REGEXP TYPE="LITERAL3" HASH_CHAR="/" AT_WORD_START="TRUE">/(?![\s=&gt;])&regex;(?![\w$]|[/*][ *]|[ \t]++(?!(?:as|in|instanceof|satisfies)\b)[\w$("'`])</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="LITERAL3" HASH_CHAR="/" AT_WORD_START="TRUE">/&regex;(?=[,;)\]]|\.[a-z])</SEQ_REGEXP>
    <!-- In minified code a regex touches a keyword such as "typeof". These two forms cannot be divisions. -->
    <SEQ_REGEXP TYPE="LITERAL3" HASH_CHAR="/">/(?=[\^\\]|\.\D|[(\[][?^\\])&regex;</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="LITERAL3" HASH_CHAR="/">/&regex;(?=\.(?:test|exec)\()</SEQ_REGEXP>
    <!-- Where JSX is not read, the slash of an end tag still opens no regex. -->
    <SEQ_REGEXP TYPE="OPERATOR" HASH_CHAR="&lt;">&lt;/(?=[\w.-]*&gt;)</SEQ_REGEXP>

    <SEQ TYPE="OPERATOR">...</SEQ>
    <!-- The name of a method is never a keyword. -->
    <SPAN_REGEXP TYPE="FUNCTION" HASH_CHAR="." MATCH_TYPE="NULL" NO_LINE_BREAK="TRUE">
      <BEGIN>\.(?=[\w$#]+\()</BEGIN>
      <END>(</END>
    </SPAN_REGEXP>
    <MARK_PREVIOUS TYPE="FUNCTION" MATCH_TYPE="NULL">(</MARK_PREVIOUS>
    <SEQ_REGEXP TYPE="MARKUP" HASH_CHAR="@">@[\w$.]+</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="KEYWORD1" HASH_CHARS="GS" AT_WORD_START="TRUE">[gs]et(?= (?:[\w$#]+ ?\(|\[))</SEQ_REGEXP>
    <SEQ TYPE="OPERATOR">&lt;&lt;</SEQ>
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
    <!-- The sets that import this one colour names by their DEFAULT, so blanks and punctuation need rules to stay
         plain. A SEQ of one byte is the fastest. -->
    <SEQ TYPE="NULL"> </SEQ>
    <SEQ TYPE="NULL">&#9;</SEQ>
    <SEQ TYPE="NULL">,</SEQ>
    <SEQ TYPE="NULL">;</SEQ>
    <SEQ TYPE="NULL">)</SEQ>
    <SEQ TYPE="NULL">[</SEQ>
    <SEQ TYPE="NULL">]</SEQ>
    <SEQ TYPE="NULL">{</SEQ>
    <SEQ TYPE="NULL">}</SEQ>
    <KEYWORDS>
      <KEYWORD1>as</KEYWORD1>
      <KEYWORD1>async</KEYWORD1>
      <KEYWORD1>await</KEYWORD1>
      <KEYWORD1>break</KEYWORD1>
      <KEYWORD1>case</KEYWORD1>
      <KEYWORD1>catch</KEYWORD1>
      <KEYWORD1>class</KEYWORD1>
      <KEYWORD1>const</KEYWORD1>
      <KEYWORD1>continue</KEYWORD1>
      <KEYWORD1>debugger</KEYWORD1>
      <KEYWORD1>default</KEYWORD1>
      <KEYWORD1>delete</KEYWORD1>
      <KEYWORD1>do</KEYWORD1>
      <KEYWORD1>else</KEYWORD1>
      <KEYWORD1>export</KEYWORD1>
      <KEYWORD1>extends</KEYWORD1>
      <KEYWORD1>finally</KEYWORD1>
      <KEYWORD1>for</KEYWORD1>
      <KEYWORD1>from</KEYWORD1>
      <KEYWORD1>function</KEYWORD1>
      <KEYWORD1>if</KEYWORD1>
      <KEYWORD1>import</KEYWORD1>
      <KEYWORD1>in</KEYWORD1>
      <KEYWORD1>instanceof</KEYWORD1>
      <KEYWORD1>let</KEYWORD1>
      <KEYWORD1>new</KEYWORD1>
      <KEYWORD1>of</KEYWORD1>
      <KEYWORD1>return</KEYWORD1>
      <KEYWORD1>static</KEYWORD1>
      <KEYWORD1>switch</KEYWORD1>
      <KEYWORD1>throw</KEYWORD1>
      <KEYWORD1>try</KEYWORD1>
      <KEYWORD1>typeof</KEYWORD1>
      <KEYWORD1>using</KEYWORD1>
      <KEYWORD1>var</KEYWORD1>
      <KEYWORD1>void</KEYWORD1>
      <KEYWORD1>while</KEYWORD1>
      <KEYWORD1>with</KEYWORD1>
      <KEYWORD1>yield</KEYWORD1>

      <KEYWORD3>Array</KEYWORD3>
      <KEYWORD3>ArrayBuffer</KEYWORD3>
      <KEYWORD3>BigInt</KEYWORD3>
      <KEYWORD3>Boolean</KEYWORD3>
      <KEYWORD3>DataView</KEYWORD3>
      <KEYWORD3>Date</KEYWORD3>
      <KEYWORD3>Error</KEYWORD3>
      <KEYWORD3>Float32Array</KEYWORD3>
      <KEYWORD3>Float64Array</KEYWORD3>
      <KEYWORD3>Function</KEYWORD3>
      <KEYWORD3>Int8Array</KEYWORD3>
      <KEYWORD3>Int16Array</KEYWORD3>
      <KEYWORD3>Int32Array</KEYWORD3>
      <KEYWORD3>Map</KEYWORD3>
      <KEYWORD3>Number</KEYWORD3>
      <KEYWORD3>Object</KEYWORD3>
      <KEYWORD3>Promise</KEYWORD3>
      <KEYWORD3>Proxy</KEYWORD3>
      <KEYWORD3>RangeError</KEYWORD3>
      <KEYWORD3>RegExp</KEYWORD3>
      <KEYWORD3>Set</KEYWORD3>
      <KEYWORD3>String</KEYWORD3>
      <KEYWORD3>Symbol</KEYWORD3>
      <KEYWORD3>SyntaxError</KEYWORD3>
      <KEYWORD3>TypeError</KEYWORD3>
      <KEYWORD3>Uint8Array</KEYWORD3>
      <KEYWORD3>Uint16Array</KEYWORD3>
      <KEYWORD3>Uint32Array</KEYWORD3>
      <KEYWORD3>WeakMap</KEYWORD3>
      <KEYWORD3>WeakRef</KEYWORD3>
      <KEYWORD3>WeakSet</KEYWORD3>

      <KEYWORD4>arguments</KEYWORD4>
      <KEYWORD4>super</KEYWORD4>
      <KEYWORD4>this</KEYWORD4>
      <KEYWORD4>globalThis</KEYWORD4>
      <KEYWORD4>console</KEYWORD4>
      <KEYWORD4>document</KEYWORD4>
      <KEYWORD4>window</KEYWORD4>
      <KEYWORD4>module</KEYWORD4>
      <KEYWORD4>exports</KEYWORD4>
      <KEYWORD4>require</KEYWORD4>
      <KEYWORD4>Atomics</KEYWORD4>
      <KEYWORD4>Intl</KEYWORD4>
      <KEYWORD4>JSON</KEYWORD4>
      <KEYWORD4>Math</KEYWORD4>
      <KEYWORD4>Reflect</KEYWORD4>

      <LITERAL2>true</LITERAL2>
      <LITERAL2>false</LITERAL2>
      <LITERAL2>null</LITERAL2>
      <LITERAL2>undefined</LITERAL2>
      <LITERAL2>NaN</LITERAL2>
      <LITERAL2>Infinity</LITERAL2>
    </KEYWORDS>
  </RULES>

  <RULES SET="AFTER_OPERAND" IGNORE_CASE="FALSE">
    <SEQ_REGEXP TYPE="NULL" HASH_CHARS=" &#9;">[ \t]+</SEQ_REGEXP>
    <SEQ TYPE="OPERATOR" DELEGATE="AFTER_OPERATOR">/</SEQ>
    <SEQ TYPE="OPERATOR" DELEGATE="AFTER_OPERATOR">&lt;</SEQ>
  </RULES>

  <!-- That span is still open at a second "/" or "<", as in a / /b/.exec(c) or 1 << n. -->
  <RULES SET="AFTER_OPERATOR" IGNORE_CASE="FALSE">
    <SEQ_REGEXP TYPE="LITERAL3" HASH_CHAR="/">/&regex;</SEQ_REGEXP>
    <IMPORT DELEGATE="AFTER_OPERAND"/>
  </RULES>

  <!-- The inside of a JSX start tag, apart from its expressions. These strings have no backslash escapes. -->
  <RULES SET="JSX_ATTRIBUTES" IGNORE_CASE="FALSE">
    <SEQ TYPE="OPERATOR">=</SEQ>
    <SPAN TYPE="LITERAL1" DELEGATE="JSX_STRING">
      <BEGIN>"</BEGIN>
      <END>"</END>
    </SPAN>
    <SPAN TYPE="LITERAL1" DELEGATE="JSX_STRING">
      <BEGIN>'</BEGIN>
      <END>'</END>
    </SPAN>
    <SEQ_REGEXP TYPE="MARKUP">(?:[\w$:-]|[^\x00-\x7F])+</SEQ_REGEXP>
    <IMPORT DELEGATE="COMMENTS"/>
  </RULES>

  <RULES SET="JSX_STRING" IGNORE_CASE="FALSE" DEFAULT="LITERAL1">
    <IMPORT DELEGATE="JSX_ENTITIES"/>
  </RULES>

  <RULES SET="JSX_ENTITIES" IGNORE_CASE="FALSE">
    <SEQ_REGEXP TYPE="LITERAL4" HASH_CHAR="&amp;">&amp;#?\w+;</SEQ_REGEXP>
  </RULES>
</MODE>
