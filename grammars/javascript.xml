<?xml version="1.0"?>
<!-- JavaScript, as of ECMAScript 2025.
     SPDX-License-Identifier: MIT OR Apache-2.0 -->
<!DOCTYPE MODE SYSTEM "xmode.dtd">
<MODE>
  <PROPS>
    <PROPERTY NAME="lineComment" VALUE="//"/>
    <PROPERTY NAME="commentStart" VALUE="/*"/>
    <PROPERTY NAME="commentEnd" VALUE="*/"/>
    <PROPERTY NAME="rubricate.aliases" VALUE="js jsx mjs cjs node"/>
    <PROPERTY NAME="rubricate.kind.LITERAL3" VALUE="string.regex"/>
    <PROPERTY NAME="rubricate.kind.LITERAL4" VALUE="string.escape"/>
    <PROPERTY NAME="rubricate.kind.MARKUP" VALUE="attribute"/>
    <!-- Templates nest, and only reading on to a closing slash tells a regex from a division. -->
    <PROPERTY NAME="rubricate.allow" VALUE="unbounded-nesting slow-pattern"/>
  </PROPS>

  <RULES IGNORE_CASE="FALSE" NO_WORD_SEP="_$#">
    <EOL_SPAN TYPE="COMMENT2" AT_LINE_START="TRUE">#!</EOL_SPAN>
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
    <EOL_SPAN TYPE="COMMENT2">//</EOL_SPAN>
    <SPAN TYPE="LITERAL1" NO_LINE_BREAK="TRUE" DELEGATE="STRING">
      <BEGIN>"</BEGIN>
      <END>"</END>
    </SPAN>
    <SPAN TYPE="LITERAL1" NO_LINE_BREAK="TRUE" DELEGATE="STRING">
      <BEGIN>'</BEGIN>
      <END>'</END>
    </SPAN>
    <SPAN TYPE="LITERAL1" DELEGATE="TEMPLATE">
      <BEGIN>`</BEGIN>
      <END>`</END>
    </SPAN>
    <!-- A rule cannot see what stands before it, so a slash that touches an operand is claimed from that
         side. After a name, AT_WORD_START does it. -->
    <SPAN_REGEXP TYPE="OPERATOR" HASH_CHARS=")]" MATCH_TYPE="CONTEXT" NO_LINE_BREAK="TRUE">
      <BEGIN>[)\]](?=/[^/*])</BEGIN>
      <END REGEXP="TRUE">(?!/)</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="OPERATOR" HASH_CHARS="0123456789" AT_WORD_START="TRUE" MATCH_TYPE="DIGIT" NO_LINE_BREAK="TRUE">
      <BEGIN>\d[\w.]{0,63}(?=/[^/*])</BEGIN>
      <END REGEXP="TRUE">(?!/)</END>
    </SPAN_REGEXP>
    <!-- Any other slash opens a regex if one closes on this line. One that looks like "/ ", "/=" or the end
         of a JSX tag must also be followed by what cannot begin an operand. -->
    <SEQ_REGEXP TYPE="LITERAL3" HASH_CHAR="/" AT_WORD_START="TRUE">/(?![\s=&gt;])(?:[^/\\\[]|\\.|\[(?:[^\]\\]|\\.)*+\])++/[dgimsuvy]*(?![\w$]|[/*][ *])</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="LITERAL3" HASH_CHAR="/" AT_WORD_START="TRUE">/(?:[^/\\\[]|\\.|\[(?:[^\]\\]|\\.)*+\])++/[dgimsuvy]*(?=[,;)\]]|\.[a-z])</SEQ_REGEXP>
    <!-- In minified code a regex touches "return" or "typeof". These two forms cannot be divisions. -->
    <SEQ_REGEXP TYPE="LITERAL3" HASH_CHAR="/">/(?=[\^\\]|\.\D|[(\[][?^\\])(?:[^/\\\[]|\\.|\[(?:[^\]\\]|\\.)*+\])++/[dgimsuvy]*</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="LITERAL3" HASH_CHAR="/">/(?:[^/\\\[]|\\.|\[(?:[^\]\\]|\\.)*+\])++/[dgimsuvy]*(?=\.(?:test|exec)\()</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="OPERATOR" HASH_CHAR="&lt;">&lt;/(?=[\w.-]*&gt;)</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="DIGIT" HASH_CHARS="0123456789" AT_WORD_START="TRUE">0[xXoObB]\w+|\d[\d_]*(?:\.[\d_]*)?(?:[eE][+-]?[\d_]+)?n?</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="DIGIT" HASH_CHAR=".">\.\d[\d_]*(?:[eE][+-]?[\d_]+)?</SEQ_REGEXP>
    <SEQ TYPE="OPERATOR">...</SEQ>
    <!-- The name of a member is never a keyword. -->
    <SPAN_REGEXP TYPE="FUNCTION" HASH_CHAR="." MATCH_TYPE="CONTEXT" NO_LINE_BREAK="TRUE">
      <BEGIN>\.(?=[\w$#]+\()</BEGIN>
      <END>(</END>
    </SPAN_REGEXP>
    <MARK_FOLLOWING TYPE="NULL">.</MARK_FOLLOWING>
    <SEQ_REGEXP TYPE="MARKUP" HASH_CHAR="@">@[\w$.]+</SEQ_REGEXP>
    <MARK_PREVIOUS TYPE="FUNCTION" MATCH_TYPE="CONTEXT">(</MARK_PREVIOUS>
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

  <RULES SET="STRING" IGNORE_CASE="FALSE" DEFAULT="LITERAL1">
    <!-- A span that is open at the end of a line keeps the one around it open. This one closes, on no text,
         as the next line begins. -->
    <SPAN_REGEXP TYPE="LITERAL4" HASH_CHAR="\">
      <BEGIN>\\$</BEGIN>
      <END REGEXP="TRUE" AT_LINE_START="TRUE">^</END>
    </SPAN_REGEXP>
    <SEQ_REGEXP TYPE="LITERAL4" HASH_CHAR="\">\\(?:x[0-9a-fA-F]{2}|u[0-9a-fA-F]{4}|u\{[0-9a-fA-F]+\}|.)</SEQ_REGEXP>
  </RULES>

  <RULES SET="TEMPLATE" IGNORE_CASE="FALSE" DEFAULT="LITERAL1">
    <SPAN TYPE="LITERAL4" DELEGATE="SUBSTITUTION">
      <BEGIN>${</BEGIN>
      <END>}</END>
    </SPAN>
    <IMPORT DELEGATE="STRING"/>
  </RULES>

  <!-- Code in a template: the only place where braces have to be counted. -->
  <RULES SET="SUBSTITUTION" IGNORE_CASE="FALSE" NO_WORD_SEP="_$#">
    <SPAN TYPE="NULL" DELEGATE="SUBSTITUTION">
      <BEGIN>{</BEGIN>
      <END>}</END>
    </SPAN>
    <IMPORT DELEGATE="CODE"/>
  </RULES>
</MODE>
