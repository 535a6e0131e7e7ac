<?xml version="1.0"?>
<!-- The POSIX shell language, with the additions of bash.
     SPDX-License-Identifier: MIT OR Apache-2.0 -->
<!DOCTYPE MODE SYSTEM "xmode.dtd">
<MODE>
  <PROPS>
    <PROPERTY NAME="lineComment" VALUE="#"/>
    <PROPERTY NAME="rubricate.aliases" VALUE="sh bash zsh ksh dash shellscript"/>
    <PROPERTY NAME="rubricate.kind.LITERAL4" VALUE="string.escape"/>
    <PROPERTY NAME="rubricate.kind.LABEL" VALUE="variable"/>
    <PROPERTY NAME="rubricate.allow" VALUE="unbounded-nesting"/>
  </PROPS>

  <!-- As in the shell itself, only blanks and metacharacters end a word. -->
  <RULES IGNORE_CASE="FALSE" NO_WORD_SEP="_-+./:,@%^~*?#![]{}" HIGHLIGHT_DIGITS="TRUE">
    <SEQ TYPE="OPERATOR">&lt;&lt;&lt;</SEQ>
    <!-- Of several here-documents on a line, the last one spans the bodies of all. -->
    <SEQ_REGEXP TYPE="LITERAL1" HASH_CHAR="&lt;">&lt;&lt;-?\s*['"]?\w+['"]?(?=[\s;|&amp;][^#&lt;'"]*&lt;&lt;-?\s*['"\\]?[A-Za-z_])</SEQ_REGEXP>
    <SPAN_REGEXP TYPE="LITERAL1" HASH_CHAR="&lt;" DELEGATE="HEREDOC_START">
      <BEGIN>&lt;&lt;-\s*([A-Za-z_!@%+][\w.@%+-]*)</BEGIN>
      <END REGEXP="TRUE" AT_LINE_START="TRUE">\t*$1$</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="LITERAL1" HASH_CHAR="&lt;" DELEGATE="QUOTED_HEREDOC_START">
      <BEGIN>&lt;&lt;-\s*['"]([^'"\\]+)['"]</BEGIN>
      <END REGEXP="TRUE" AT_LINE_START="TRUE">\t*$1$</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="LITERAL1" HASH_CHAR="&lt;" DELEGATE="QUOTED_HEREDOC_START">
      <BEGIN>&lt;&lt;-\s*\\([\w.-]+)</BEGIN>
      <END REGEXP="TRUE" AT_LINE_START="TRUE">\t*$1$</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="LITERAL1" HASH_CHAR="&lt;" DELEGATE="HEREDOC_START">
      <BEGIN>&lt;&lt;\s*([A-Za-z_!@%+][\w.@%+-]*)</BEGIN>
      <END REGEXP="TRUE" AT_LINE_START="TRUE">$1$</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="LITERAL1" HASH_CHAR="&lt;" DELEGATE="QUOTED_HEREDOC_START">
      <BEGIN>&lt;&lt;\s*['"]([^'"\\]+)['"]</BEGIN>
      <END REGEXP="TRUE" AT_LINE_START="TRUE">$1$</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="LITERAL1" HASH_CHAR="&lt;" DELEGATE="QUOTED_HEREDOC_START">
      <BEGIN>&lt;&lt;\s*\\([\w.-]+)</BEGIN>
      <END REGEXP="TRUE" AT_LINE_START="TRUE">$1$</END>
    </SPAN_REGEXP>
    <IMPORT DELEGATE="COMMAND"/>
  </RULES>

  <RULES SET="COMMAND" IGNORE_CASE="FALSE" NO_WORD_SEP="_-+./:,@%^~*?#![]{}" HIGHLIGHT_DIGITS="TRUE">
    <!-- AT_WORD_START would also hold after a quote or a variable, as in s#$old#$new#. -->
    <EOL_SPAN TYPE="COMMENT1" AT_WHITESPACE_END="TRUE">#</EOL_SPAN>
    <EOL_SPAN_REGEXP TYPE="COMMENT1" HASH_CHARS=" &#9;" MATCH_TYPE="CONTEXT">[ \t](?=#)</EOL_SPAN_REGEXP>
    <EOL_SPAN_REGEXP TYPE="COMMENT1" HASH_CHARS=";&amp;|" MATCH_TYPE="OPERATOR">[;&amp;|](?=#)</EOL_SPAN_REGEXP>
    <!-- The parentheses close one by one, since they may turn out to be those of two subshells. -->
    <SPAN_REGEXP TYPE="OPERATOR" HASH_CHAR="(" DELEGATE="ARITHMETIC">
      <BEGIN>\((?=\()</BEGIN>
      <END>)</END>
    </SPAN_REGEXP>
    <MARK_PREVIOUS TYPE="FUNCTION" MATCH_TYPE="CONTEXT">()</MARK_PREVIOUS>
    <MARK_PREVIOUS TYPE="LABEL" MATCH_TYPE="OPERATOR">=</MARK_PREVIOUS>
    <SEQ TYPE="OPERATOR">|</SEQ>
    <SEQ TYPE="OPERATOR">&amp;</SEQ>
    <SEQ TYPE="OPERATOR">;</SEQ>
    <SEQ TYPE="OPERATOR">&lt;</SEQ>
    <SEQ TYPE="OPERATOR">&gt;</SEQ>
    <IMPORT DELEGATE="QUOTES"/>
    <IMPORT DELEGATE="EXPANSIONS"/>
    <KEYWORDS>
      <KEYWORD1>case</KEYWORD1>
      <KEYWORD1>coproc</KEYWORD1>
      <KEYWORD1>do</KEYWORD1>
      <KEYWORD1>done</KEYWORD1>
      <KEYWORD1>elif</KEYWORD1>
      <KEYWORD1>else</KEYWORD1>
      <KEYWORD1>esac</KEYWORD1>
      <KEYWORD1>fi</KEYWORD1>
      <KEYWORD1>for</KEYWORD1>
      <KEYWORD1>function</KEYWORD1>
      <KEYWORD1>if</KEYWORD1>
      <KEYWORD1>in</KEYWORD1>
      <KEYWORD1>select</KEYWORD1>
      <KEYWORD1>then</KEYWORD1>
      <KEYWORD1>time</KEYWORD1>
      <KEYWORD1>until</KEYWORD1>
      <KEYWORD1>while</KEYWORD1>
      <KEYWORD1>!</KEYWORD1>
      <KEYWORD1>[[</KEYWORD1>
      <KEYWORD1>]]</KEYWORD1>

      <KEYWORD1>break</KEYWORD1>
      <KEYWORD1>continue</KEYWORD1>
      <KEYWORD1>declare</KEYWORD1>
      <KEYWORD1>exit</KEYWORD1>
      <KEYWORD1>export</KEYWORD1>
      <KEYWORD1>local</KEYWORD1>
      <KEYWORD1>readonly</KEYWORD1>
      <KEYWORD1>return</KEYWORD1>
      <KEYWORD1>typeset</KEYWORD1>

      <KEYWORD4>alias</KEYWORD4>
      <KEYWORD4>bg</KEYWORD4>
      <KEYWORD4>bind</KEYWORD4>
      <KEYWORD4>builtin</KEYWORD4>
      <KEYWORD4>caller</KEYWORD4>
      <KEYWORD4>cd</KEYWORD4>
      <KEYWORD4>command</KEYWORD4>
      <KEYWORD4>compgen</KEYWORD4>
      <KEYWORD4>complete</KEYWORD4>
      <KEYWORD4>compopt</KEYWORD4>
      <KEYWORD4>dirs</KEYWORD4>
      <KEYWORD4>disown</KEYWORD4>
      <KEYWORD4>echo</KEYWORD4>
      <KEYWORD4>eval</KEYWORD4>
      <KEYWORD4>exec</KEYWORD4>
      <KEYWORD4>fg</KEYWORD4>
      <KEYWORD4>getopts</KEYWORD4>
      <KEYWORD4>hash</KEYWORD4>
      <KEYWORD4>jobs</KEYWORD4>
      <KEYWORD4>kill</KEYWORD4>
      <KEYWORD4>let</KEYWORD4>
      <KEYWORD4>mapfile</KEYWORD4>
      <KEYWORD4>popd</KEYWORD4>
      <KEYWORD4>printf</KEYWORD4>
      <KEYWORD4>pushd</KEYWORD4>
      <KEYWORD4>pwd</KEYWORD4>
      <KEYWORD4>read</KEYWORD4>
      <KEYWORD4>readarray</KEYWORD4>
      <KEYWORD4>set</KEYWORD4>
      <KEYWORD4>shift</KEYWORD4>
      <KEYWORD4>shopt</KEYWORD4>
      <KEYWORD4>source</KEYWORD4>
      <KEYWORD4>test</KEYWORD4>
      <KEYWORD4>trap</KEYWORD4>
      <KEYWORD4>type</KEYWORD4>
      <KEYWORD4>ulimit</KEYWORD4>
      <KEYWORD4>umask</KEYWORD4>
      <KEYWORD4>unalias</KEYWORD4>
      <KEYWORD4>unset</KEYWORD4>
      <KEYWORD4>wait</KEYWORD4>
      <KEYWORD4>[</KEYWORD4>
      <KEYWORD4>]</KEYWORD4>

      <LITERAL2>true</LITERAL2>
      <LITERAL2>false</LITERAL2>
    </KEYWORDS>
  </RULES>

  <RULES SET="QUOTES" IGNORE_CASE="FALSE">
    <SEQ_REGEXP TYPE="LITERAL4" HASH_CHAR="\">\\.?</SEQ_REGEXP>
    <SPAN TYPE="LITERAL1">
      <BEGIN>'</BEGIN>
      <END>'</END>
    </SPAN>
    <SPAN TYPE="LITERAL1" DELEGATE="STRING">
      <BEGIN>"</BEGIN>
      <END>"</END>
    </SPAN>
    <SPAN TYPE="LITERAL1" DELEGATE="ANSI_C_STRING">
      <BEGIN>$'</BEGIN>
      <END>'</END>
    </SPAN>
    <SPAN TYPE="LITERAL1" DELEGATE="STRING">
      <BEGIN>$"</BEGIN>
      <END>"</END>
    </SPAN>
  </RULES>

  <RULES SET="STRING" IGNORE_CASE="FALSE" DEFAULT="LITERAL1">
    <SEQ_REGEXP TYPE="LITERAL4" HASH_CHAR="\">\\(?:[$`"\\]|$)</SEQ_REGEXP>
    <IMPORT DELEGATE="EXPANSIONS"/>
  </RULES>

  <RULES SET="ANSI_C_STRING" IGNORE_CASE="FALSE" DEFAULT="LITERAL1">
    <SEQ_REGEXP TYPE="LITERAL4" HASH_CHAR="\">\\(?:[0-7]{1,3}|[xuU][0-9a-fA-F]+|.)</SEQ_REGEXP>
  </RULES>

  <RULES SET="EXPANSIONS" IGNORE_CASE="FALSE">
    <SPAN_REGEXP TYPE="OPERATOR" HASH_CHAR="$" DELEGATE="ARITHMETIC">
      <BEGIN>\$\((?=\()</BEGIN>
      <END>)</END>
    </SPAN_REGEXP>
    <SPAN TYPE="OPERATOR" DELEGATE="SUBSTITUTION">
      <BEGIN>$(</BEGIN>
      <END>)</END>
    </SPAN>
    <SPAN_REGEXP TYPE="LITERAL4" HASH_CHAR="$" DELEGATE="PARAMETER">
      <BEGIN>\$\{[#!]?</BEGIN>
      <END>}</END>
    </SPAN_REGEXP>
    <SEQ_REGEXP TYPE="LABEL" HASH_CHAR="$">\$(?:[A-Za-z_]\w*|[\d@*#?$!-])</SEQ_REGEXP>
    <SPAN TYPE="LITERAL4" DELEGATE="BACKQUOTES">
      <BEGIN>`</BEGIN>
      <END>`</END>
    </SPAN>
  </RULES>

  <RULES SET="BACKQUOTES" IGNORE_CASE="FALSE" NO_WORD_SEP="_-+./:,@%^~*?#![]{}" HIGHLIGHT_DIGITS="TRUE">
    <!-- A comment ends at the closing backquote. -->
    <SEQ_REGEXP TYPE="COMMENT1" HASH_CHARS="# &#9;">[ \t]#[^`]*|# [^`]*</SEQ_REGEXP>
    <IMPORT DELEGATE="MAIN"/>
  </RULES>

  <RULES SET="SUBSTITUTION" IGNORE_CASE="FALSE" NO_WORD_SEP="_-+./:,@%^~*?#![]{}" HIGHLIGHT_DIGITS="TRUE">
    <!-- The parenthesis after a pattern of "case" closes nothing. -->
    <SPAN_REGEXP TYPE="KEYWORD1" HASH_CHAR="C" AT_WORD_START="TRUE" DELEGATE="MAIN">
      <BEGIN>case(?=\s+\S+\s+in\b)</BEGIN>
      <END REGEXP="TRUE" AT_WORD_START="TRUE">esac\b</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="NULL" HASH_CHAR="(" DELEGATE="SUBSTITUTION">
      <BEGIN>\((?![()])</BEGIN>
      <END>)</END>
    </SPAN_REGEXP>
    <IMPORT DELEGATE="MAIN"/>
  </RULES>

  <!-- The name in ${name:-word}, and then the word. -->
  <RULES SET="PARAMETER" IGNORE_CASE="FALSE" DEFAULT="LABEL">
    <SEQ_REGEXP TYPE="OPERATOR" HASH_CHARS=":-=+?#%/^," DELEGATE="PARAMETER_WORD">:?[-=+?]|[:#%/^,]+</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="LABEL" HASH_CHAR="[">\[[^\[\]${}]*\]</SEQ_REGEXP>
    <IMPORT DELEGATE="EXPANSIONS"/>
  </RULES>

  <RULES SET="PARAMETER_WORD" IGNORE_CASE="FALSE">
    <!-- Within double quotes a lone apostrophe is plain text. -->
    <SEQ_REGEXP TYPE="NULL" HASH_CHAR="'">'(?=[^']*$)</SEQ_REGEXP>
    <IMPORT DELEGATE="QUOTES"/>
    <IMPORT DELEGATE="EXPANSIONS"/>
  </RULES>

  <RULES SET="ARITHMETIC" IGNORE_CASE="FALSE">
    <SPAN TYPE="OPERATOR" DELEGATE="ARITHMETIC">
      <BEGIN>(</BEGIN>
      <END>)</END>
    </SPAN>
    <SEQ_REGEXP TYPE="DIGIT" HASH_CHARS="0123456789" AT_WORD_START="TRUE">\d[\w#]*</SEQ_REGEXP>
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
    <IMPORT DELEGATE="QUOTES"/>
    <IMPORT DELEGATE="EXPANSIONS"/>
  </RULES>

  <!-- The rest of the line that names a here-document is still a command. The first character of a later
       line switches to the body. -->
  <RULES SET="HEREDOC_START" IGNORE_CASE="FALSE" DEFAULT="LITERAL1">
    <SEQ_REGEXP TYPE="LITERAL4" HASH_CHARS="$\" AT_LINE_START="TRUE" DELEGATE="HEREDOC">\\[$`\\]|\$(?:\w+|[@*#?$!-]|\{[^${}]*\})</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="LITERAL1" AT_LINE_START="TRUE" DELEGATE="HEREDOC">.</SEQ_REGEXP>
    <EOL_SPAN_REGEXP TYPE="NULL" DELEGATE="COMMAND">[\s;&amp;|&lt;&gt;]</EOL_SPAN_REGEXP>
  </RULES>

  <RULES SET="HEREDOC" IGNORE_CASE="FALSE" DEFAULT="LITERAL1">
    <SEQ_REGEXP TYPE="LITERAL4" HASH_CHARS="$\">\\[$`\\]|\$(?:\w+|[@*#?$!-]|\{[^${}]*\})</SEQ_REGEXP>
  </RULES>

  <RULES SET="QUOTED_HEREDOC_START" IGNORE_CASE="FALSE" DEFAULT="LITERAL1">
    <SEQ_REGEXP TYPE="LITERAL1" AT_LINE_START="TRUE" DELEGATE="QUOTED_HEREDOC">.</SEQ_REGEXP>
    <EOL_SPAN_REGEXP TYPE="NULL" DELEGATE="COMMAND">[\s;&amp;|&lt;&gt;]</EOL_SPAN_REGEXP>
  </RULES>

  <RULES SET="QUOTED_HEREDOC" IGNORE_CASE="FALSE" DEFAULT="LITERAL1"/>
</MODE>
