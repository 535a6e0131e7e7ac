<?xml version="1.0"?>
<!-- YAML 1.2.
     SPDX-License-Identifier: MIT OR Apache-2.0 -->
<!DOCTYPE MODE SYSTEM "xmode.dtd" [
  <!ENTITY plain "(?:[^\s'&quot;#&amp;*!|&gt;\[\]{},&#37;?:-]|[?:-]\S)(?:[^\s:]|:(?=\S)|\s++(?=[^\s#:]))*+">
  <!ENTITY flow-plain "[^\s'&quot;#&amp;*!\[\]{},:](?:[^\s:,\[\]{}]|:(?=[^\s,\[\]{}])|\s++(?=[^\s#:,\[\]{}]))*+">
  <!ENTITY quoted "&quot;(?:[^&quot;\\]|\\.)*+&quot;|'(?:[^']|'')*+'">
  <!ENTITY constant "(?:true|True|TRUE|false|False|FALSE|null|Null|NULL|~)">
  <!ENTITY number "(?:0x[\da-fA-F]+|0o[0-7]+|[-+]?(?:\d[\d_]*(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?|[-+]?\.(?:inf|Inf|INF|nan|NaN|NAN))">
  <!ENTITY line-end "(?=\s+#|\s*$)">
  <!ENTITY properties "(?:[&amp;!]\S*+\s++)*+">
  <!ENTITY block-indicator "&properties;[|&gt;][-+\d]*&line-end;">
  <!ENTITY block-key "(?:&plain;|&quoted;)(?=\s*+:\s++&block-indicator;)">
  <!-- A line with a key, an indicator, a comment or a document marker. Any other line after a plain scalar
       can only go on with it, so its indentation need not be compared. -->
  <!ENTITY next-node "(?=&#37;|\s*+(?:#|(?:[-?:]|---|\.\.\.)(?!\S)|(?:&quoted;)\s*+:)|(?:[^\s:]|:(?=\S)|\s++(?!#))*+:)">
  <!-- The room for captured text is small, so indentation is captured in three groups. Each of the first two holds
       one blank that stands for 32, or nothing. -->
  <!ENTITY blanks-32 "(?=((?= {32}) |))(?: {32})?+">
  <!ENTITY indentation "&blanks-32;&blanks-32;( *+)">
  <!-- As many blanks again, for an END. After all blanks, only a group that holds nothing can match. -->
  <!ENTITY same-indentation "(?&gt;(?= *+$1)| {32})(?&gt;(?= *+$2)| {32})$3">
]>
<MODE>
  <PROPS>
    <PROPERTY NAME="lineComment" VALUE="#"/>
    <PROPERTY NAME="rubricate.aliases" VALUE="yml"/>
    <PROPERTY NAME="rubricate.kind.LITERAL2" VALUE="constant"/>
    <PROPERTY NAME="rubricate.kind.LITERAL4" VALUE="string.escape"/>
    <PROPERTY NAME="rubricate.kind.LABEL" VALUE="property"/>
    <PROPERTY NAME="rubricate.kind.KEYWORD4" VALUE="variable"/>
    <!-- Collections nest. A scalar that one rule reads in vain is consumed by a later one. -->
    <PROPERTY NAME="rubricate.allow" VALUE="unbounded-nesting slow-pattern"/>
  </PROPS>

  <RULES IGNORE_CASE="FALSE">
    <IMPORT DELEGATE="BLOCK_SCALARS"/>
    <IMPORT DELEGATE="NODES"/>
  </RULES>

  <!-- A block scalar lasts at most until a line that is indented no further than its parent. So its span begins
       with the line of that parent, to capture the indentation. -->
  <RULES SET="BLOCK_SCALARS" IGNORE_CASE="FALSE">
    <!-- The parent is an entry, a key in an entry, an indented key, a key, the document (twice), or an earlier line. -->
    <SPAN_REGEXP TYPE="OPERATOR" AT_LINE_START="TRUE" DELEGATE="BLOCK_HEADER">
      <BEGIN>(?= *+[-?:] ++(?:[-?:] ++)*+&block-indicator;)&indentation;[-?:]</BEGIN>
      <END REGEXP="TRUE" AT_LINE_START="TRUE">(?!&same-indentation; )(?= *\S)</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="OPERATOR" AT_LINE_START="TRUE" DELEGATE="BLOCK_HEADER">
      <BEGIN>(?= *+(?:[-?:] ++)++&properties;&block-key;)&indentation;[-?:]</BEGIN>
      <END REGEXP="TRUE" AT_LINE_START="TRUE">(?!&same-indentation;   )(?= *\S)</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="NULL" AT_LINE_START="TRUE" DELEGATE="BLOCK_HEADER">
      <BEGIN> (?= *+&properties;&block-key;)&indentation;</BEGIN>
      <END REGEXP="TRUE" AT_LINE_START="TRUE">(?! &same-indentation; )(?= *\S)</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="LABEL" AT_LINE_START="TRUE" DELEGATE="BLOCK_HEADER">
      <BEGIN>&properties;&block-key;</BEGIN>
      <END REGEXP="TRUE" AT_LINE_START="TRUE">(?=\S)</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="OPERATOR" AT_LINE_START="TRUE" DELEGATE="BLOCK_START">
      <BEGIN>[|&gt;][-+]?&line-end;</BEGIN>
      <END REGEXP="TRUE" AT_LINE_START="TRUE">(?=(?:---|\.\.\.)(?!\S))</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="KEYWORD2" AT_LINE_START="TRUE" DELEGATE="BLOCK_HEADER">
      <BEGIN>---(?= ++&block-indicator;)</BEGIN>
      <END REGEXP="TRUE" AT_LINE_START="TRUE">(?=(?:---|\.\.\.)(?!\S))</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="NULL" AT_LINE_START="TRUE" DELEGATE="BLOCK_HEADER">
      <BEGIN> (?= *+&block-indicator;)&indentation;</BEGIN>
      <END REGEXP="TRUE" AT_LINE_START="TRUE">(?! &same-indentation;)&next-node;</END>
    </SPAN_REGEXP>
  </RULES>

  <!-- Rules that can begin a line have no HASH_CHAR, so that they are tried after those for block scalars. Each
       rule for a scalar takes all of it, so no rule is tried inside one. -->
  <RULES SET="NODES" IGNORE_CASE="FALSE">
    <EOL_SPAN TYPE="COMMENT1">#</EOL_SPAN>
    <EOL_SPAN TYPE="KEYWORD2" AT_LINE_START="TRUE">%</EOL_SPAN>
    <SEQ_REGEXP TYPE="KEYWORD2" AT_LINE_START="TRUE">(?:---|\.\.\.)(?!\S)</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="OPERATOR">[-?:](?!\S)</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="LABEL">(?:&plain;|&quoted;)(?=\s*:(?!\S))</SEQ_REGEXP>
    <SPAN_REGEXP TYPE="LITERAL1" DELEGATE="STRING">
      <BEGIN>"</BEGIN>
      <END>"</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="LITERAL1">
      <BEGIN>'</BEGIN>
      <END>'</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="LITERAL2" DELEGATE="PLAIN">
      <BEGIN>&constant;&line-end;</BEGIN>
      <END REGEXP="TRUE" AT_LINE_START="TRUE">&next-node;</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="DIGIT" DELEGATE="PLAIN">
      <BEGIN>&number;&line-end;</BEGIN>
      <END REGEXP="TRUE" AT_LINE_START="TRUE">&next-node;</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="LITERAL1" DELEGATE="PLAIN">
      <BEGIN>&plain;</BEGIN>
      <END REGEXP="TRUE" AT_LINE_START="TRUE">&next-node;</END>
    </SPAN_REGEXP>
    <IMPORT DELEGATE="COLLECTIONS"/>
    <IMPORT DELEGATE="PROPERTIES"/>
  </RULES>

  <!-- What follows the first line of a plain scalar. -->
  <RULES SET="PLAIN" IGNORE_CASE="FALSE">
    <EOL_SPAN TYPE="COMMENT1">#</EOL_SPAN>
    <SEQ_REGEXP TYPE="LITERAL1">\S(?:\S|\s++(?=[^\s#]))*+</SEQ_REGEXP>
  </RULES>

  <!-- Anchors, aliases and tags. -->
  <RULES SET="PROPERTIES" IGNORE_CASE="FALSE">
    <SEQ_REGEXP TYPE="KEYWORD4">[&amp;*][^\s,\[\]{}]+</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="KEYWORD3">!(?:&lt;[^\s&lt;&gt;]*&gt;|[^\s,\[\]{}]*)</SEQ_REGEXP>
  </RULES>

  <RULES SET="COLLECTIONS" IGNORE_CASE="FALSE">
    <SPAN TYPE="NULL" DELEGATE="FLOW">
      <BEGIN>[</BEGIN>
      <END>]</END>
    </SPAN>
    <SPAN TYPE="NULL" DELEGATE="FLOW">
      <BEGIN>{</BEGIN>
      <END>}</END>
    </SPAN>
  </RULES>

  <RULES SET="FLOW" IGNORE_CASE="FALSE">
    <EOL_SPAN TYPE="COMMENT1">#</EOL_SPAN>
    <SEQ TYPE="OPERATOR">:</SEQ>
    <IMPORT DELEGATE="COLLECTIONS"/>
    <IMPORT DELEGATE="PROPERTIES"/>
    <SEQ_REGEXP TYPE="LABEL" HASH_CHARS="&quot;'">(?:&quoted;)(?=\s*:)</SEQ_REGEXP>
    <SPAN TYPE="LITERAL1" DELEGATE="STRING">
      <BEGIN>"</BEGIN>
      <END>"</END>
    </SPAN>
    <SPAN TYPE="LITERAL1">
      <BEGIN>'</BEGIN>
      <END>'</END>
    </SPAN>
    <SEQ_REGEXP TYPE="LABEL">&flow-plain;(?=\s*:(?![^\s,\[\]{}]))</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="LITERAL2">&constant;(?=\s*(?:[,\]}#]|$))</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="DIGIT">&number;(?=\s*(?:[,\]}#]|$))</SEQ_REGEXP>
    <!-- A scalar at the end of a line may go on, and then a quote in it opens nothing. -->
    <SPAN_REGEXP TYPE="LITERAL1" DELEGATE="FLOW_PLAIN">
      <BEGIN>&flow-plain;(?=\s*+$)</BEGIN>
      <END REGEXP="TRUE">(?=[,\[\]{}:#])</END>
    </SPAN_REGEXP>
    <SEQ_REGEXP TYPE="LITERAL1">&flow-plain;</SEQ_REGEXP>
  </RULES>

  <RULES SET="FLOW_PLAIN" IGNORE_CASE="FALSE">
    <SEQ_REGEXP TYPE="LITERAL1">\S(?:[^\s:,\[\]{}]|:(?=[^\s,\[\]{}])|\s++(?=[^\s#:,\[\]{}]))*+</SEQ_REGEXP>
  </RULES>

  <RULES SET="STRING" IGNORE_CASE="FALSE" DEFAULT="LITERAL1">
    <SEQ_REGEXP TYPE="LITERAL4" HASH_CHAR="\">\\(?:x[0-9a-fA-F]{2}|u[0-9a-fA-F]{4}|U[0-9a-fA-F]{8}|.)?</SEQ_REGEXP>
  </RULES>

  <RULES SET="BLOCK_HEADER" IGNORE_CASE="FALSE">
    <!-- With a digit the header gives the indentation, and the first line of text may have more. -->
    <SEQ_REGEXP TYPE="OPERATOR" HASH_CHARS="|&gt;">[|&gt;][-+]?\d[-+]?(?=\s+#)</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="COMMENT1" HASH_CHAR="#" DELEGATE="BLOCK">#.*</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="OPERATOR" HASH_CHARS="|&gt;" DELEGATE="BLOCK">[|&gt;][-+]?\d[-+]?</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="OPERATOR" HASH_CHARS="|&gt;" DELEGATE="BLOCK_START">[|&gt;][-+]?</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="OPERATOR" HASH_CHARS="-?:">[-?:](?!\S)</SEQ_REGEXP>
    <IMPORT DELEGATE="PROPERTIES"/>
    <SEQ_REGEXP TYPE="LABEL">&plain;|&quoted;</SEQ_REGEXP>
  </RULES>

  <!-- From the header to the first line of text. Only a SEQ can switch sets, so one takes that line's first blank. -->
  <RULES SET="BLOCK_START" IGNORE_CASE="FALSE">
    <SEQ_REGEXP TYPE="LITERAL1" AT_LINE_START="TRUE" DELEGATE="BLOCK_TEXT"> (?= *+.)</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="LITERAL1" AT_LINE_START="TRUE" DELEGATE="BLOCK">[^ ]</SEQ_REGEXP>
    <EOL_SPAN_REGEXP TYPE="COMMENT1">#</EOL_SPAN_REGEXP>
  </RULES>

  <!-- The first line of text sets the indentation, and a line with less ends the text. That line may still be
       inside the parent's span, as a comment may, and is then read as any other. -->
  <RULES SET="BLOCK_TEXT" IGNORE_CASE="FALSE">
    <IMPORT DELEGATE="BLOCK_SCALARS"/>
    <IMPORT DELEGATE="BLOCK_LINES"/>
  </RULES>

  <RULES SET="BLOCK_LINES" IGNORE_CASE="FALSE">
    <SEQ_REGEXP TYPE="NULL" AT_LINE_START="TRUE" DELEGATE="MAIN"> +</SEQ_REGEXP>
    <EOL_SPAN_REGEXP TYPE="COMMENT1" AT_LINE_START="TRUE">#</EOL_SPAN_REGEXP>
    <SPAN_REGEXP TYPE="LITERAL1">
      <BEGIN>&indentation;.</BEGIN>
      <END REGEXP="TRUE" AT_LINE_START="TRUE">(?! &same-indentation;)(?= *\S)</END>
    </SPAN_REGEXP>
  </RULES>

  <RULES SET="BLOCK" IGNORE_CASE="FALSE" DEFAULT="LITERAL1"/>
</MODE>
