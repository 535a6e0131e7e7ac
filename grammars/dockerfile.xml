<?xml version="1.0"?>
<!-- Dockerfiles, with the here-documents and flags of BuildKit.
     SPDX-License-Identifier: MIT OR Apache-2.0 -->
<!DOCTYPE MODE SYSTEM "xmode.dtd" [
  <!ENTITY directive "#\s*(?:syntax|escape|check)\s*=.*">
  <!ENTITY takes-heredocs "(?:ADD|COPY|RUN)\b">
  <!ENTITY other-instruction "(?:ARG|CMD|ENTRYPOINT|ENV|EXPOSE|HEALTHCHECK|LABEL|MAINTAINER|SHELL|STOPSIGNAL|USER|VOLUME|WORKDIR)\b">
  <!-- The unquoted part of a here-document's delimiter, one character at a time. -->
  <!ENTITY bare "[^\s&lt;'&quot;\\]">
  <!ENTITY quotes "['&quot;\\]">
  <!-- Group 1 is the dash of "<<-", or empty. The look-ahead fails if it is empty, so only the dash allows tabs. -->
  <!ENTITY tabs-if-dash "(?:(?!$1)\t+)?">
]>
<MODE>
  <PROPS>
    <PROPERTY NAME="lineComment" VALUE="#"/>
    <PROPERTY NAME="rubricate.aliases" VALUE="docker containerfile"/>
    <PROPERTY NAME="rubricate.kind.LITERAL4" VALUE="string.escape"/>
    <PROPERTY NAME="rubricate.kind.KEYWORD3" VALUE="variable"/>
    <PROPERTY NAME="rubricate.kind.MARKUP" VALUE="attribute"/>
    <PROPERTY NAME="rubricate.kind.LABEL" VALUE="property"/>
    <!-- A second here-document is known by reading on, and may open inside the first. -->
    <PROPERTY NAME="rubricate.allow" VALUE="slow-pattern unbounded-nesting"/>
  </PROPS>

  <!-- The top of the file, where a comment may be a parser directive. Any other comment ends it. -->
  <RULES IGNORE_CASE="TRUE">
    <SEQ_REGEXP TYPE="KEYWORD2" HASH_CHAR="#" AT_LINE_START="TRUE" DELEGATE="BACKQUOTE_INSTRUCTIONS">#\s*escape\s*=\s*`\s*$</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="KEYWORD2" HASH_CHAR="#" AT_LINE_START="TRUE">&directive;</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="COMMENT1" HASH_CHAR="#" AT_WORD_START="TRUE" DELEGATE="INSTRUCTIONS">#.*</SEQ_REGEXP>
    <!-- So does the first instruction. Only a SEQ can replace this set, so FIRST opens the arguments. -->
    <SEQ_REGEXP TYPE="KEYWORD1" HASH_CHARS="AF" AT_WORD_START="TRUE" DELEGATE="FIRST">(?:ARG|FROM)(?=\s)</SEQ_REGEXP>
    <IMPORT DELEGATE="INSTRUCTIONS"/>
  </RULES>

  <RULES SET="FIRST" IGNORE_CASE="TRUE">
    <SEQ_REGEXP TYPE="NULL" HASH_CHARS=" &#9;" AT_LINE_START="TRUE" DELEGATE="INSTRUCTIONS">[ \t]+</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="KEYWORD1" HASH_CHAR="O" AT_WORD_START="TRUE" DELEGATE="INSTRUCTIONS">ONBUILD\b</SEQ_REGEXP>
    <EOL_SPAN_REGEXP TYPE="NULL" HASH_CHARS=" &#9;" DELEGATE="IMAGE">[ \t]</EOL_SPAN_REGEXP>
    <IMPORT DELEGATE="INSTRUCTIONS"/>
  </RULES>

  <RULES SET="INSTRUCTIONS" IGNORE_CASE="TRUE">
    <EOL_SPAN TYPE="COMMENT1" AT_WORD_START="TRUE">#</EOL_SPAN>
    <SEQ_REGEXP TYPE="KEYWORD1" HASH_CHAR="O" AT_WORD_START="TRUE">ONBUILD\b</SEQ_REGEXP>
    <EOL_SPAN_REGEXP TYPE="KEYWORD1" HASH_CHAR="F" AT_WORD_START="TRUE" DELEGATE="IMAGE">FROM\b</EOL_SPAN_REGEXP>
    <EOL_SPAN_REGEXP TYPE="KEYWORD1" HASH_CHARS="ACR" AT_WORD_START="TRUE" DELEGATE="SOURCES">&takes-heredocs;</EOL_SPAN_REGEXP>
    <EOL_SPAN_REGEXP TYPE="KEYWORD1" HASH_CHARS="ACEHLMSUVW" AT_WORD_START="TRUE" DELEGATE="ARGUMENTS">&other-instruction;</EOL_SPAN_REGEXP>
  </RULES>

  <RULES SET="IMAGE" IGNORE_CASE="TRUE" NO_WORD_SEP="_-./:@" HIGHLIGHT_DIGITS="TRUE">
    <IMPORT DELEGATE="ARGUMENTS"/>
    <KEYWORDS>
      <KEYWORD1>AS</KEYWORD1>
    </KEYWORDS>
  </RULES>

  <RULES SET="SOURCES" IGNORE_CASE="FALSE" NO_WORD_SEP="_-./:@" HIGHLIGHT_DIGITS="TRUE">
    <IMPORT DELEGATE="HEREDOCS"/>
    <IMPORT DELEGATE="ARGUMENTS"/>
  </RULES>

  <RULES SET="ARGUMENTS" IGNORE_CASE="FALSE" NO_WORD_SEP="_-./:@" HIGHLIGHT_DIGITS="TRUE">
    <SPAN TYPE="LITERAL1" NO_LINE_BREAK="TRUE" DELEGATE="STRING">
      <BEGIN>"</BEGIN>
      <END>"</END>
    </SPAN>
    <SPAN TYPE="LITERAL1" NO_LINE_BREAK="TRUE" DELEGATE="QUOTED">
      <BEGIN>'</BEGIN>
      <END>'</END>
    </SPAN>
    <IMPORT DELEGATE="STRING"/>
    <IMPORT DELEGATE="OPERATORS"/>
  </RULES>

  <RULES SET="STRING" IGNORE_CASE="FALSE" DEFAULT="LITERAL1">
    <SEQ_REGEXP TYPE="LITERAL4" HASH_CHAR="\">\\(?!\s*+$).</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="KEYWORD3" HASH_CHAR="$">\$(?:\w+|\{[^${}]*\})</SEQ_REGEXP>
    <IMPORT DELEGATE="QUOTED"/>
  </RULES>

  <RULES SET="QUOTED" IGNORE_CASE="FALSE" DEFAULT="LITERAL1">
    <SPAN_REGEXP TYPE="OPERATOR" HASH_CHAR="\" DELEGATE="CONTINUATION">
      <BEGIN>\\\s*+$</BEGIN>
      <END REGEXP="TRUE" AT_WHITESPACE_END="TRUE">(?=[^\s#])</END>
    </SPAN_REGEXP>
  </RULES>

  <!-- The same sets after "# escape=`", where the backquote does the work of the backslash. -->
  <RULES SET="BACKQUOTE_INSTRUCTIONS" IGNORE_CASE="TRUE">
    <SEQ_REGEXP TYPE="KEYWORD2" HASH_CHAR="#" AT_LINE_START="TRUE">&directive;</SEQ_REGEXP>
    <EOL_SPAN TYPE="COMMENT1" AT_WORD_START="TRUE">#</EOL_SPAN>
    <SEQ_REGEXP TYPE="KEYWORD1" HASH_CHAR="O" AT_WORD_START="TRUE">ONBUILD\b</SEQ_REGEXP>
    <EOL_SPAN_REGEXP TYPE="KEYWORD1" HASH_CHAR="F" AT_WORD_START="TRUE" DELEGATE="BACKQUOTE_IMAGE">FROM\b</EOL_SPAN_REGEXP>
    <EOL_SPAN_REGEXP TYPE="KEYWORD1" HASH_CHARS="ACR" AT_WORD_START="TRUE" DELEGATE="BACKQUOTE_SOURCES">&takes-heredocs;</EOL_SPAN_REGEXP>
    <EOL_SPAN_REGEXP TYPE="KEYWORD1" HASH_CHARS="ACEHLMSUVW" AT_WORD_START="TRUE" DELEGATE="BACKQUOTE_ARGUMENTS">&other-instruction;</EOL_SPAN_REGEXP>
  </RULES>

  <RULES SET="BACKQUOTE_IMAGE" IGNORE_CASE="TRUE" NO_WORD_SEP="_-./:@" HIGHLIGHT_DIGITS="TRUE">
    <IMPORT DELEGATE="BACKQUOTE_ARGUMENTS"/>
    <KEYWORDS>
      <KEYWORD1>AS</KEYWORD1>
    </KEYWORDS>
  </RULES>

  <RULES SET="BACKQUOTE_SOURCES" IGNORE_CASE="FALSE" NO_WORD_SEP="_-./:@" HIGHLIGHT_DIGITS="TRUE">
    <IMPORT DELEGATE="HEREDOCS"/>
    <IMPORT DELEGATE="BACKQUOTE_ARGUMENTS"/>
  </RULES>

  <RULES SET="BACKQUOTE_ARGUMENTS" IGNORE_CASE="FALSE" NO_WORD_SEP="_-./:@" HIGHLIGHT_DIGITS="TRUE">
    <SPAN TYPE="LITERAL1" NO_LINE_BREAK="TRUE" DELEGATE="BACKQUOTE_STRING">
      <BEGIN>"</BEGIN>
      <END>"</END>
    </SPAN>
    <SPAN TYPE="LITERAL1" NO_LINE_BREAK="TRUE" DELEGATE="BACKQUOTE_QUOTED">
      <BEGIN>'</BEGIN>
      <END>'</END>
    </SPAN>
    <IMPORT DELEGATE="BACKQUOTE_STRING"/>
    <IMPORT DELEGATE="OPERATORS"/>
  </RULES>

  <RULES SET="BACKQUOTE_STRING" IGNORE_CASE="FALSE" DEFAULT="LITERAL1">
    <SEQ_REGEXP TYPE="LITERAL4" HASH_CHAR="`">`(?!\s*+$).</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="KEYWORD3" HASH_CHAR="$">\$(?:\w+|\{[^${}]*\})</SEQ_REGEXP>
    <IMPORT DELEGATE="BACKQUOTE_QUOTED"/>
  </RULES>

  <RULES SET="BACKQUOTE_QUOTED" IGNORE_CASE="FALSE" DEFAULT="LITERAL1">
    <SPAN_REGEXP TYPE="OPERATOR" HASH_CHAR="`" DELEGATE="CONTINUATION">
      <BEGIN>`\s*+$</BEGIN>
      <END REGEXP="TRUE" AT_WHITESPACE_END="TRUE">(?=[^\s#])</END>
    </SPAN_REGEXP>
  </RULES>

  <RULES SET="OPERATORS" IGNORE_CASE="FALSE">
    <SEQ_REGEXP TYPE="MARKUP" HASH_CHAR="-" AT_WORD_START="TRUE">--[\w-]+</SEQ_REGEXP>
    <MARK_PREVIOUS TYPE="LABEL" MATCH_TYPE="OPERATOR">=</MARK_PREVIOUS>
    <SEQ_REGEXP TYPE="OPERATOR" HASH_CHAR="&lt;">&lt;+</SEQ_REGEXP>
    <SEQ TYPE="OPERATOR">&gt;</SEQ>
    <SEQ TYPE="OPERATOR">|</SEQ>
    <SEQ TYPE="OPERATOR">&amp;</SEQ>
    <SEQ TYPE="OPERATOR">;</SEQ>
  </RULES>

  <!-- After the escape character an instruction goes on at the next line that is neither empty nor a comment. -->
  <RULES SET="CONTINUATION" IGNORE_CASE="FALSE">
    <EOL_SPAN TYPE="COMMENT1">#</EOL_SPAN>
  </RULES>

  <!-- BuildKit takes only a whole word for a here-document: "<<", perhaps after a digit, and the delimiter. -->
  <RULES SET="HEREDOCS" IGNORE_CASE="FALSE">
    <SEQ_REGEXP TYPE="DIGIT" HASH_CHARS=" &#9;">[ \t]\d(?=&lt;&lt;)</SEQ_REGEXP>
    <!-- A shift: what follows closes an arithmetic expression that has not been opened since. -->
    <SEQ_REGEXP TYPE="OPERATOR" HASH_CHAR="&lt;&lt;">&lt;&lt;(?=(?:[^()\[\]'"]|\((?:[^()]|\([^()]*+\))*+\)|\[[^\[\]]*+\])*+(?:\]|\)(?:[^()'"]|\([^()]*+\))*+\)))</SEQ_REGEXP>
    <!-- If another delimiter follows on the line, the span of that one covers both bodies. -->
    <SEQ_REGEXP TYPE="LITERAL1" HASH_CHAR="&lt;&lt;" AT_WORD_START="TRUE">&lt;&lt;-?+\s*+&quotes;?+(&bare;++)[^\s&lt;]*+(?=(?:[^'"\\]|\\.|'[^']*+'|"[^"]*+")*?\s\d?&lt;&lt;-?+\s*+&quotes;?+(?!\1(?!&bare;))&bare;)</SEQ_REGEXP>
    <SPAN_REGEXP TYPE="LITERAL1" HASH_CHAR="&lt;&lt;" AT_WORD_START="TRUE" DELEGATE="HEREDOC_START">
      <BEGIN>&lt;&lt;(-?+)\s*+&quotes;*+((?&lt;=['"])[^'"&lt;]++|&bare;++)&quotes;*+(&bare;*+)&quotes;*+(&bare;*+)&quotes;*+(?!\S)</BEGIN>
      <END REGEXP="TRUE" AT_LINE_START="TRUE">&tabs-if-dash;$2$3$4$</END>
    </SPAN_REGEXP>
  </RULES>

  <!-- The first character of a later line switches to the body. Until then the instruction goes on. -->
  <RULES SET="HEREDOC_START" IGNORE_CASE="FALSE" DEFAULT="LITERAL1">
    <SEQ_REGEXP TYPE="LITERAL1" AT_LINE_START="TRUE" DELEGATE="HEREDOC">.</SEQ_REGEXP>
    <!-- One that opened on a continued line would hide the end of this one, which would then never close. -->
    <EOL_SPAN_REGEXP TYPE="NULL" DELEGATE="SOURCES">\s(?=.*&lt;&lt;)</EOL_SPAN_REGEXP>
    <EOL_SPAN_REGEXP TYPE="NULL" DELEGATE="ARGUMENTS">\s</EOL_SPAN_REGEXP>
  </RULES>

  <RULES SET="HEREDOC" IGNORE_CASE="FALSE" DEFAULT="LITERAL1"/>
</MODE>
