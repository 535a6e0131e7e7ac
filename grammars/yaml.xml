<?xml version="1.0"?>
<!-- YAML 1.2.
     SPDX-License-Identifier: MIT OR Apache-2.0 -->
<!DOCTYPE MODE SYSTEM "xmode.dtd">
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
    <EOL_SPAN TYPE="COMMENT1">#</EOL_SPAN>
    <EOL_SPAN TYPE="KEYWORD2" AT_LINE_START="TRUE">%</EOL_SPAN>
    <!-- A block scalar with no parent on its line. -->
    <SPAN_REGEXP TYPE="OPERATOR" HASH_CHARS=" -|&gt;" AT_LINE_START="TRUE" DELEGATE="BLOCK">
      <BEGIN>(?:--- )?( *)[|&gt;][-+\d]*\s*$</BEGIN>
      <END REGEXP="TRUE" AT_LINE_START="TRUE">(?!$1)(?= *\S)|(?=#|---|\.\.\.)</END>
    </SPAN_REGEXP>
    <SEQ_REGEXP TYPE="KEYWORD2" HASH_CHARS="-." AT_LINE_START="TRUE">(?:---|\.\.\.)(?!\S)</SEQ_REGEXP>
    <!-- A block scalar lasts until a line that is indented no further than its parent, so its span begins
         with the indentation of that parent: an entry, a key in an entry, or a key. -->
    <SPAN_REGEXP TYPE="OPERATOR" HASH_CHARS=" -" AT_LINE_START="TRUE" DELEGATE="BLOCK_HEADER">
      <BEGIN>( *)-(?= +(?:[&amp;!]\S*+\s++)*+[|&gt;][-+\d]*(?:\s+#|\s*$))</BEGIN>
      <END REGEXP="TRUE" AT_LINE_START="TRUE">(?!$1 )(?= *\S)</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="OPERATOR" HASH_CHARS=" -" AT_LINE_START="TRUE" DELEGATE="BLOCK_HEADER">
      <BEGIN>( *)-(?= +(?:- ++)*+(?:(?:[^\s'"#&amp;*!|&gt;\[\]{},%?:-]|[?:-]\S)(?:[^\s:]|:(?=\S)|\s++(?=[^\s#:]))*+|"(?:[^"\\]|\\.)*+"|'(?:[^']|'')*+'):\s+(?:[&amp;!]\S*+\s++)*+[|&gt;][-+\d]*(?:\s+#|\s*$))</BEGIN>
      <END REGEXP="TRUE" AT_LINE_START="TRUE">(?!$1   )(?= *\S)</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="LABEL" AT_LINE_START="TRUE" DELEGATE="BLOCK_HEADER">
      <BEGIN>( *)(?:(?:[^\s'"#&amp;*!|&gt;\[\]{},%?:-]|[?:-]\S)(?:[^\s:]|:(?=\S)|\s++(?=[^\s#:]))*+|"(?:[^"\\]|\\.)*+"|'(?:[^']|'')*+')(?=:\s+(?:[&amp;!]\S*+\s++)*+[|&gt;][-+\d]*(?:\s+#|\s*$))</BEGIN>
      <END REGEXP="TRUE" AT_LINE_START="TRUE">(?!$1 )(?= *\S)</END>
    </SPAN_REGEXP>
    <SEQ_REGEXP TYPE="OPERATOR" HASH_CHARS="-?:">[-?:](?!\S)</SEQ_REGEXP>
    <IMPORT DELEGATE="COLLECTIONS"/>
    <IMPORT DELEGATE="PROPERTIES"/>
    <!-- These have no HASH_CHAR, so that they are tried after the last rule for block scalars. Each takes a
         whole scalar, so no rule is tried inside one. -->
    <SEQ_REGEXP TYPE="LABEL">(?:(?:[^\s'"#&amp;*!|&gt;\[\]{},%?:-]|[?:-]\S)(?:[^\s:]|:(?=\S)|\s++(?=[^\s#:]))*+|"(?:[^"\\]|\\.)*+"|'(?:[^']|'')*+')(?=\s*:(?!\S))</SEQ_REGEXP>
    <SPAN_REGEXP TYPE="LITERAL1" DELEGATE="STRING">
      <BEGIN>"</BEGIN>
      <END>"</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="LITERAL1">
      <BEGIN>'</BEGIN>
      <END>'</END>
    </SPAN_REGEXP>
    <SEQ_REGEXP TYPE="LITERAL2">(?:true|True|TRUE|false|False|FALSE|null|Null|NULL|~)(?=\s+#|\s*$)</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="DIGIT">(?:0x[\da-fA-F]+|0o[0-7]+|[-+]?(?:\d[\d_]*(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?|[-+]?\.(?:inf|Inf|INF|nan|NaN|NAN))(?=\s+#|\s*$)</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="LITERAL1">(?:[^\s'"#&amp;*!|&gt;\[\]{},%?:-]|[?:-]\S)(?:[^\s:]|:(?=\S)|\s++(?=[^\s#:]))*+</SEQ_REGEXP>
  </RULES>

  <!-- Anchors, aliases and tags. -->
  <RULES SET="PROPERTIES" IGNORE_CASE="FALSE">
    <SEQ_REGEXP TYPE="KEYWORD4" HASH_CHARS="&amp;*">[&amp;*][^\s,\[\]{}]+</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="KEYWORD3" HASH_CHAR="!">!(?:&lt;[^\s&lt;&gt;]*&gt;|[^\s,\[\]{}]*)</SEQ_REGEXP>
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
    <SEQ_REGEXP TYPE="LABEL" HASH_CHARS="&quot;'">(?:"(?:[^"\\]|\\.)*+"|'(?:[^']|'')*+')(?=\s*:)</SEQ_REGEXP>
    <SPAN TYPE="LITERAL1" DELEGATE="STRING">
      <BEGIN>"</BEGIN>
      <END>"</END>
    </SPAN>
    <SPAN TYPE="LITERAL1">
      <BEGIN>'</BEGIN>
      <END>'</END>
    </SPAN>
    <SEQ_REGEXP TYPE="LABEL">[^\s'"#&amp;*!\[\]{},:](?:[^\s:,\[\]{}]|:(?=[^\s,\[\]{}])|\s++(?=[^\s#:,\[\]{}]))*+(?=\s*:(?![^\s,\[\]{}]))</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="LITERAL2">(?:true|True|TRUE|false|False|FALSE|null|Null|NULL|~)(?=\s*(?:[,\]}#]|$))</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="DIGIT">(?:0x[\da-fA-F]+|0o[0-7]+|[-+]?(?:\d[\d_]*(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?|[-+]?\.(?:inf|Inf|INF|nan|NaN|NAN))(?=\s*(?:[,\]}#]|$))</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="LITERAL1">[^\s'"#&amp;*!\[\]{},:](?:[^\s:,\[\]{}]|:(?=[^\s,\[\]{}])|\s++(?=[^\s#:,\[\]{}]))*+</SEQ_REGEXP>
  </RULES>

  <RULES SET="STRING" IGNORE_CASE="FALSE" DEFAULT="LITERAL1">
    <SEQ_REGEXP TYPE="LITERAL4" HASH_CHAR="\">\\(?:x[0-9a-fA-F]{2}|u[0-9a-fA-F]{4}|U[0-9a-fA-F]{8}|.)?</SEQ_REGEXP>
  </RULES>

  <RULES SET="BLOCK_HEADER" IGNORE_CASE="FALSE">
    <SEQ_REGEXP TYPE="OPERATOR" HASH_CHARS="|&gt;">[|&gt;][-+\d]*(?=\s+#)</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="OPERATOR" HASH_CHARS="|&gt;" DELEGATE="BLOCK">[|&gt;][-+\d]*</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="COMMENT1" HASH_CHAR="#" DELEGATE="BLOCK">#.*</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="OPERATOR" HASH_CHARS="-:">[-:](?!\S)</SEQ_REGEXP>
    <IMPORT DELEGATE="PROPERTIES"/>
    <SEQ_REGEXP TYPE="LABEL">(?:(?:[^\s'"#&amp;*!|&gt;\[\]{},%?:-]|[?:-]\S)(?:[^\s:]|:(?=\S)|\s++(?=[^\s#:]))*+|"(?:[^"\\]|\\.)*+"|'(?:[^']|'')*+')</SEQ_REGEXP>
  </RULES>

  <RULES SET="BLOCK" IGNORE_CASE="FALSE" DEFAULT="LITERAL1"/>
</MODE>
