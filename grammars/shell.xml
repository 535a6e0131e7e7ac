<?xml version="1.0"?>
<!-- The POSIX shell language, with the additions of bash.
     SPDX-License-Identifier: MIT OR Apache-2.0 -->
<!DOCTYPE MODE SYSTEM "xmode.dtd" [
  <!-- As in the shell itself, only blanks and metacharacters end a word. -->
  <!ENTITY word-characters "_-+./:,@&#37;^~*?#![]{}=">
  <!ENTITY word-end "(?![^\s;&amp;|()&lt;&gt;`])">
  <!ENTITY command-end "(?=[;|)]|&amp;(?!&gt;))">
  <!ENTITY redirection "&lt;&lt;&lt;|&lt;(?!&lt;)&amp;?|&gt;[&amp;|]?|&amp;&gt;">
  <!-- Words after which a command is due, or at least no argument. -->
  <!ENTITY reserved "(?:coproc|do|done|elif|else|fi|if|then|time|until|while|!)&word-end;">
  <!ENTITY subscript "\[(?:[^\[\]]|\[[^\[\]]*+\])*+\]">
  <!ENTITY assigned-name "[A-Za-z_]\w*+(?=(?:&subscript;)?\+?=)">
  <!ENTITY option "-(?:[\w.+?-]|[^\x00-\x7F])*">
  <!ENTITY blanks-before-option "[ \t]++(?=-|&assigned-name;)">
  <!-- The unquoted part of a here-document's delimiter, one character at a time. -->
  <!ENTITY bare "[^\s;&amp;|()&lt;&gt;`'&quot;\\]">
  <!ENTITY quotes "['&quot;\\]">
  <!-- Two groups: what a backslash or a pair of quotes protects, and the unquoted text after it. -->
  <!ENTITY parts "&quotes;?+((?&gt;(?&lt;=\\).|&word-end;|(?&lt;=')[^']*+|[^&quot;]*+))(?:(?&lt;!\\.)['&quot;])?+(&bare;*+)">
  <!ENTITY heredoc-expansion "\\[$`\\]|\$(?:\w+|[@*#?$!-]|\{[^${}]*\})">
  <!-- Group 1 is the dash of "<<-", or empty. The look-ahead fails if it is empty, so only the dash allows tabs. -->
  <!ENTITY tabs-if-dash "(?:(?!$1)\t+)?">
  <!ENTITY delimiter-end "(?=(?:[)`]&quot;?)?$)">
]>
<MODE>
  <PROPS>
    <PROPERTY NAME="lineComment" VALUE="#"/>
    <PROPERTY NAME="rubricate.aliases" VALUE="sh bash zsh ksh dash shellscript"/>
    <PROPERTY NAME="rubricate.kind.KEYWORD4" VALUE="attribute"/>
    <PROPERTY NAME="rubricate.kind.LITERAL2" VALUE="argument"/>
    <PROPERTY NAME="rubricate.kind.LITERAL4" VALUE="string.escape"/>
    <PROPERTY NAME="rubricate.kind.LABEL" VALUE="variable"/>
    <!-- Commands nest. An assignment and a second here-document are known by reading on. -->
    <PROPERTY NAME="rubricate.allow" VALUE="unbounded-nesting slow-pattern"/>
  </PROPS>

  <!-- Here a command is due, so a word is the name of one. A blank opens its arguments. Whatever may stand before
       a command therefore takes the blanks after it along, most often in a span that ends where they end. -->
  <RULES IGNORE_CASE="FALSE" NO_WORD_SEP="&word-characters;" HIGHLIGHT_DIGITS="TRUE" DEFAULT="FUNCTION">
    <EOL_SPAN TYPE="COMMENT1" AT_WORD_START="TRUE">#</EOL_SPAN>
    <!-- Indentation, and the prompt that examples often begin with. -->
    <SEQ_REGEXP TYPE="NULL" HASH_CHARS=" &#9;$" AT_LINE_START="TRUE">[ \t]*+\$ +|[ \t]+</SEQ_REGEXP>
    <!-- The parentheses of a function's definition, and the blanks before a comment. -->
    <SEQ_REGEXP TYPE="NULL" HASH_CHARS=" &#9;(">[ \t]*+\([ \t]*+\)[ \t]*|[ \t]++(?=#)</SEQ_REGEXP>
    <SPAN_REGEXP TYPE="NULL" HASH_CHARS=" &#9;" NO_LINE_BREAK="TRUE" DELEGATE="OPTION">
      <BEGIN>&blanks-before-option;</BEGIN>
      <END REGEXP="TRUE">&command-end;</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="NULL" HASH_CHARS=" &#9;" NO_LINE_BREAK="TRUE" DELEGATE="ARGUMENTS">
      <BEGIN>[ \t]+</BEGIN>
      <END REGEXP="TRUE">&command-end;</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="OPERATOR" HASH_CHARS="&lt;&gt;&amp;" NO_LINE_BREAK="TRUE" DELEGATE="ARGUMENTS">
      <BEGIN>&redirection;</BEGIN>
      <END REGEXP="TRUE">&command-end;</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="NULL" HASH_CHARS=";&amp;|" MATCH_TYPE="OPERATOR" NO_LINE_BREAK="TRUE">
      <BEGIN>[;&amp;|]</BEGIN>
      <END REGEXP="TRUE">(?![ \t])</END>
    </SPAN_REGEXP>
    <SEQ_REGEXP TYPE="NULL" HASH_CHARS="{}" AT_WORD_START="TRUE">[{}]&word-end;[ \t]*</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="NULL" HASH_CHAR=")">\)[ \t]*</SEQ_REGEXP>
    <!-- The parentheses close one by one, since they may turn out to be those of two subshells. -->
    <SPAN_REGEXP TYPE="OPERATOR" HASH_CHAR="(" DELEGATE="ARITHMETIC">
      <BEGIN>\((?=\()</BEGIN>
      <END>)</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="NULL" HASH_CHAR="(" DELEGATE="MAIN">
      <BEGIN>\([ \t]*</BEGIN>
      <END>)</END>
    </SPAN_REGEXP>

    <SPAN_REGEXP TYPE="NULL" HASH_CHARS="CDEFITUW!" AT_WORD_START="TRUE" MATCH_TYPE="KEYWORD1" NO_LINE_BREAK="TRUE">
      <BEGIN>&reserved;</BEGIN>
      <END REGEXP="TRUE">(?![ \t])</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="KEYWORD1" HASH_CHAR="case" AT_WORD_START="TRUE" DELEGATE="PATTERNS">
      <BEGIN>case(?=\s)</BEGIN>
      <END REGEXP="TRUE" AT_WORD_START="TRUE">esac&word-end;</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="KEYWORD1" HASH_CHARS="FS" AT_WORD_START="TRUE" NO_LINE_BREAK="TRUE" DELEGATE="LOOP">
      <BEGIN>(?:for|select)&word-end;</BEGIN>
      <END REGEXP="TRUE">&command-end;</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="KEYWORD1" HASH_CHAR="function" AT_WORD_START="TRUE" NO_LINE_BREAK="TRUE" DELEGATE="FUNCTION_NAME">
      <BEGIN>function(?=\s)</BEGIN>
      <END REGEXP="TRUE">(?=[({#])</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="KEYWORD1" HASH_CHAR="[[" AT_WORD_START="TRUE" DELEGATE="CONDITION">
      <BEGIN>\[\[&word-end;</BEGIN>
      <END REGEXP="TRUE" AT_WORD_START="TRUE">\]\]&word-end;</END>
    </SPAN_REGEXP>

    <SEQ_REGEXP TYPE="LABEL" AT_WORD_START="TRUE">&assigned-name;</SEQ_REGEXP>
    <SPAN_REGEXP TYPE="OPERATOR" HASH_CHARS="+=" AT_WORD_START="TRUE" NO_LINE_BREAK="TRUE" DELEGATE="ARGUMENTS">
      <BEGIN>\+?=</BEGIN>
      <END REGEXP="TRUE">[ \t]++(?=[^#;&amp;|)])|(?=[\s;&amp;|)])</END>
    </SPAN_REGEXP>
    <IMPORT DELEGATE="SUBSCRIPT"/>
    <IMPORT DELEGATE="HEREDOCS"/>
    <IMPORT DELEGATE="QUOTES"/>
    <IMPORT DELEGATE="EXPANSIONS"/>
    <IMPORT DELEGATE="shell-builtins::MAIN"/>
    <KEYWORDS>
      <KEYWORD1>esac</KEYWORD1>
      <KEYWORD1>in</KEYWORD1>
    </KEYWORDS>
  </RULES>

  <RULES SET="ARGUMENTS" IGNORE_CASE="FALSE" NO_WORD_SEP="&word-characters;" HIGHLIGHT_DIGITS="TRUE" DEFAULT="LITERAL2">
    <!-- An empty line after the backslash continues nothing. Each end of a line closes one NO_WORD_BREAK span, so
         two are opened here: one for this line's end, and one for that of an empty line. -->
    <SPAN_REGEXP TYPE="NULL" HASH_CHARS=" &#9;" NO_WORD_BREAK="TRUE" DELEGATE="LAST_BACKSLASH">
      <BEGIN>[ \t]++(?=\\$)</BEGIN>
      <END REGEXP="TRUE" AT_LINE_START="TRUE">^</END>
    </SPAN_REGEXP>
    <!-- An option or a name is known by the blank before it. AT_WORD_START would also hold in "$a"-b. -->
    <SEQ_REGEXP TYPE="NULL" HASH_CHARS=" &#9;" DELEGATE="OPTION">&blanks-before-option;</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="KEYWORD4" HASH_CHAR="-" AT_LINE_START="TRUE">&option;</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="OPERATOR" HASH_CHARS="+=!" AT_WORD_START="TRUE">[+=!]?=</SEQ_REGEXP>
    <SPAN_REGEXP TYPE="OPERATOR" HASH_CHARS="&lt;&gt;" DELEGATE="MAIN">
      <BEGIN>[&lt;&gt;]\([ \t]*</BEGIN>
      <END>)</END>
    </SPAN_REGEXP>
    <SEQ_REGEXP TYPE="OPERATOR" HASH_CHARS="&lt;&gt;&amp;">&redirection;</SEQ_REGEXP>
    <!-- This is reached only on the line that names a here-document. Elsewhere the arguments have ended. -->
    <SEQ_REGEXP TYPE="OPERATOR" HASH_CHARS=";&amp;|)" DELEGATE="MAIN">[;&amp;|)]+[ \t]*</SEQ_REGEXP>
    <IMPORT DELEGATE="SUBSCRIPT"/>
    <IMPORT DELEGATE="HEREDOCS"/>
    <IMPORT DELEGATE="LIST"/>
    <IMPORT DELEGATE="shell-builtins::ARGUMENTS"/>
  </RULES>

  <RULES SET="LAST_BACKSLASH" IGNORE_CASE="FALSE">
    <SPAN_REGEXP TYPE="LITERAL4" HASH_CHAR="\" NO_WORD_BREAK="TRUE">
      <BEGIN>\\</BEGIN>
      <END REGEXP="TRUE">^</END>
    </SPAN_REGEXP>
  </RULES>

  <!-- The start of an argument such as -v or NAME=value. -->
  <RULES SET="OPTION" IGNORE_CASE="FALSE">
    <SEQ_REGEXP TYPE="KEYWORD4" HASH_CHAR="-" DELEGATE="ARGUMENTS">&option;</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="LABEL" DELEGATE="ARGUMENTS">\w+</SEQ_REGEXP>
  </RULES>

  <!-- The index in name[1<<n]=value. -->
  <RULES SET="SUBSCRIPT" IGNORE_CASE="FALSE">
    <SPAN_REGEXP TYPE="NULL" HASH_CHAR="[" AT_WORD_START="TRUE" NO_LINE_BREAK="TRUE" DELEGATE="ARITHMETIC">
      <BEGIN>(?=&subscript;\+?=)\[</BEGIN>
      <END>]</END>
    </SPAN_REGEXP>
  </RULES>

  <!-- Words in parentheses: an array's values, or the choices of a pattern such as @(a|b). -->
  <RULES SET="LIST" IGNORE_CASE="FALSE" NO_WORD_SEP="&word-characters;" HIGHLIGHT_DIGITS="TRUE" DEFAULT="LITERAL2">
    <!-- "(#i)" is a flag of zsh's patterns. -->
    <SPAN_REGEXP TYPE="NULL" HASH_CHAR="(" DELEGATE="COMMENTED_LIST">
      <BEGIN>\((?=#(?![^\s)]*+\)))</BEGIN>
      <END>)</END>
    </SPAN_REGEXP>
    <SPAN TYPE="NULL" DELEGATE="LIST">
      <BEGIN>(</BEGIN>
      <END>)</END>
    </SPAN>
    <IMPORT DELEGATE="WORDS"/>
  </RULES>

  <RULES SET="COMMENTED_LIST" IGNORE_CASE="FALSE">
    <SEQ_REGEXP TYPE="COMMENT1" HASH_CHAR="#" DELEGATE="LIST">#.*</SEQ_REGEXP>
  </RULES>

  <RULES SET="WORDS" IGNORE_CASE="FALSE">
    <!-- AT_WORD_START would also hold after a quote or a variable, as in s#$old#$new#. -->
    <EOL_SPAN TYPE="COMMENT1" AT_LINE_START="TRUE">#</EOL_SPAN>
    <EOL_SPAN_REGEXP TYPE="COMMENT1" HASH_CHARS=" &#9;" MATCH_TYPE="NULL">[ \t]++(?=#)</EOL_SPAN_REGEXP>
    <SEQ_REGEXP TYPE="NULL" HASH_CHARS=" &#9;">[ \t]+</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="OPERATOR">[;&amp;|&lt;&gt;]</SEQ_REGEXP>
    <IMPORT DELEGATE="QUOTES"/>
    <IMPORT DELEGATE="EXPANSIONS"/>
  </RULES>

  <!-- Between "case" and "esac". The parenthesis after a pattern opens the commands of that branch. -->
  <RULES SET="PATTERNS" IGNORE_CASE="FALSE" NO_WORD_SEP="&word-characters;" HIGHLIGHT_DIGITS="TRUE" DEFAULT="LITERAL2">
    <SEQ_REGEXP TYPE="KEYWORD1" HASH_CHAR="in" AT_WORD_START="TRUE">in(?!\S)</SEQ_REGEXP>
    <EOL_SPAN_REGEXP TYPE="COMMENT1" HASH_CHARS=";&amp;" MATCH_TYPE="OPERATOR">[;&amp;](?=#)</EOL_SPAN_REGEXP>
    <SPAN_REGEXP TYPE="LITERAL2" HASH_CHARS="@!*+?" NO_LINE_BREAK="TRUE" DELEGATE="LIST">
      <BEGIN>[@!*+?]\(</BEGIN>
      <END>)</END>
    </SPAN_REGEXP>
    <SEQ TYPE="NULL">(</SEQ>
    <SPAN_REGEXP TYPE="NULL" HASH_CHAR=")" DELEGATE="MAIN">
      <BEGIN>\)[ \t]*</BEGIN>
      <END REGEXP="TRUE">(?=;[;&amp;|]|esac&word-end;)</END>
    </SPAN_REGEXP>
    <IMPORT DELEGATE="WORDS"/>
    <IMPORT DELEGATE="shell-builtins::ARGUMENTS"/>
  </RULES>

  <!-- After "for" or "select". -->
  <RULES SET="LOOP" IGNORE_CASE="FALSE">
    <SEQ_REGEXP TYPE="KEYWORD1" HASH_CHAR="in" DELEGATE="ARGUMENTS">in&word-end;</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="KEYWORD1" HASH_CHAR="do" DELEGATE="MAIN">do&word-end;[ \t]*</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="LABEL">\w+</SEQ_REGEXP>
    <SPAN TYPE="OPERATOR" DELEGATE="ARITHMETIC">
      <BEGIN>(</BEGIN>
      <END>)</END>
    </SPAN>
    <IMPORT DELEGATE="WORDS"/>
  </RULES>

  <RULES SET="FUNCTION_NAME" IGNORE_CASE="FALSE">
    <SEQ_REGEXP TYPE="FUNCTION">[^\s({]+</SEQ_REGEXP>
  </RULES>

  <!-- Between "[[" and "]]". -->
  <RULES SET="CONDITION" IGNORE_CASE="FALSE" NO_WORD_SEP="&word-characters;" HIGHLIGHT_DIGITS="TRUE" DEFAULT="LITERAL2">
    <SEQ_REGEXP TYPE="KEYWORD4" HASH_CHAR="-" AT_WORD_START="TRUE">-[A-Za-z]{1,2}(?= (?!\]\]))</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="OPERATOR" HASH_CHARS="=!" AT_WORD_START="TRUE">=[=~]?|!=</SEQ_REGEXP>
    <!-- A "#" that would hide the closer is part of a regex. -->
    <SEQ_REGEXP TYPE="NULL" HASH_CHARS=" &#9;()">[()]|[ \t]++(?=#.* \]\])</SEQ_REGEXP>
    <IMPORT DELEGATE="WORDS"/>
    <IMPORT DELEGATE="shell-builtins::ARGUMENTS"/>
  </RULES>

  <RULES SET="QUOTES" IGNORE_CASE="FALSE">
    <!-- A span that is open at the end of a line keeps the one around it open. This one closes, on no text,
         as the next line begins. -->
    <SPAN_REGEXP TYPE="LITERAL4" HASH_CHAR="\">
      <BEGIN>\\$</BEGIN>
      <END REGEXP="TRUE" AT_LINE_START="TRUE">^</END>
    </SPAN_REGEXP>
    <SEQ_REGEXP TYPE="LITERAL4" HASH_CHAR="\">\\.</SEQ_REGEXP>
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
    <SPAN_REGEXP TYPE="OPERATOR" HASH_CHAR="$" DELEGATE="MAIN">
      <BEGIN>\$\([ \t]*</BEGIN>
      <END>)</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="OPERATOR" HASH_CHAR="$" NO_LINE_BREAK="TRUE" DELEGATE="ARITHMETIC">
      <BEGIN>\$\[(?=[^\[\]'"`]*+(?:\[[^\[\]]*+\][^\[\]'"`]*+)*+\])</BEGIN>
      <END>]</END>
    </SPAN_REGEXP>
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

  <!-- A span for arguments would hide the closing backquote, so these two sets replace each other instead. -->
  <RULES SET="BACKQUOTES" IGNORE_CASE="FALSE" NO_WORD_SEP="&word-characters;" HIGHLIGHT_DIGITS="TRUE" DEFAULT="FUNCTION">
    <SEQ_REGEXP TYPE="COMMENT1" HASH_CHAR="#" AT_WORD_START="TRUE">#[^`]*</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="KEYWORD1" HASH_CHARS="CDEFITUW!" AT_WORD_START="TRUE">&reserved;|(?:case|esac|for)&word-end;</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="NULL" HASH_CHARS="{}" AT_WORD_START="TRUE">[{}]&word-end;</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="LABEL" HASH_CHAR="$" DELEGATE="BACKQUOTED_ARGUMENTS">\$[A-Za-z_]\w*</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="LABEL" AT_WORD_START="TRUE" DELEGATE="BACKQUOTED_ARGUMENTS">&assigned-name;</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="NULL" HASH_CHARS=" &#9;" AT_WORD_START="TRUE">[ \t]++(?!-)</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="NULL" HASH_CHARS=" &#9;" DELEGATE="BACKQUOTED_ARGUMENTS">[ \t]++(?!#)</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="NULL" HASH_CHARS=" &#9;()">[ \t()]+</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="OPERATOR" HASH_CHARS="&lt;&gt;" DELEGATE="BACKQUOTED_ARGUMENTS">&redirection;</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="OPERATOR" HASH_CHARS=";&amp;|">[;&amp;|]</SEQ_REGEXP>
    <IMPORT DELEGATE="HEREDOCS"/>
    <IMPORT DELEGATE="QUOTES"/>
    <IMPORT DELEGATE="EXPANSIONS"/>
    <IMPORT DELEGATE="shell-builtins::MAIN"/>
  </RULES>

  <RULES SET="BACKQUOTED_ARGUMENTS" IGNORE_CASE="FALSE" NO_WORD_SEP="&word-characters;" HIGHLIGHT_DIGITS="TRUE" DEFAULT="LITERAL2">
    <SEQ_REGEXP TYPE="NULL" HASH_CHARS=" &#9;()" DELEGATE="BACKQUOTES">[ \t]++(?=#)|[()]</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="NULL" HASH_CHARS=" &#9;">[ \t]+</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="KEYWORD4" HASH_CHAR="-" AT_WORD_START="TRUE">&option;</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="OPERATOR" HASH_CHARS="&lt;&gt;">&redirection;</SEQ_REGEXP>
    <SEQ TYPE="OPERATOR" AT_WORD_START="TRUE">=</SEQ>
    <SEQ_REGEXP TYPE="OPERATOR" HASH_CHARS=";&amp;|" DELEGATE="BACKQUOTES">[;&amp;|]</SEQ_REGEXP>
    <IMPORT DELEGATE="HEREDOCS"/>
    <IMPORT DELEGATE="QUOTES"/>
    <IMPORT DELEGATE="EXPANSIONS"/>
    <IMPORT DELEGATE="shell-builtins::ARGUMENTS"/>
  </RULES>

  <!-- The name in ${name:-word}, and then the word. -->
  <RULES SET="PARAMETER" IGNORE_CASE="FALSE" DEFAULT="LABEL">
    <SEQ_REGEXP TYPE="OPERATOR" HASH_CHARS=":-=+?#%/^," DELEGATE="PARAMETER_WORD">:?[-=+?]|[:#%/^,]+</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="LABEL" HASH_CHAR="[">\[[^\[\]${}]*\]</SEQ_REGEXP>
    <IMPORT DELEGATE="EXPANSIONS"/>
  </RULES>

  <RULES SET="PARAMETER_WORD" IGNORE_CASE="FALSE" DEFAULT="LITERAL2">
    <!-- Within double quotes a lone apostrophe is plain text. -->
    <SEQ_REGEXP TYPE="LITERAL2" HASH_CHAR="'">'(?=[^']*$)</SEQ_REGEXP>
    <IMPORT DELEGATE="QUOTES"/>
    <IMPORT DELEGATE="EXPANSIONS"/>
  </RULES>

  <RULES SET="ARITHMETIC" IGNORE_CASE="FALSE">
    <SPAN TYPE="OPERATOR" DELEGATE="ARITHMETIC">
      <BEGIN>(</BEGIN>
      <END>)</END>
    </SPAN>
    <SEQ_REGEXP TYPE="DIGIT" HASH_CHARS="0123456789" AT_WORD_START="TRUE">\d[\w#]*</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="LABEL">[A-Za-z_]\w*</SEQ_REGEXP>
    <SPAN TYPE="NULL" NO_LINE_BREAK="TRUE" DELEGATE="ARITHMETIC">
      <BEGIN>[</BEGIN>
      <END>]</END>
    </SPAN>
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

  <RULES SET="HEREDOCS" IGNORE_CASE="FALSE">
    <!-- If another delimiter follows on the line, the span of that one covers both bodies. -->
    <SEQ_REGEXP TYPE="LITERAL1" HASH_CHAR="&lt;&lt;">&lt;&lt;-?+\s*+&quotes;?+(&bare;++)(?:&bare;|&quotes;)*+(?=(?:[^#&lt;'"\\(\[]|&subscript;|\\.|'[^']*+'|"[^"]*+"|\((?!\()|&lt;&lt;&lt;|&lt;(?!&lt;))*+&lt;&lt;-?+\s*+&quotes;?+(?!\1(?!&bare;))&bare;)</SEQ_REGEXP>
    <SPAN_REGEXP TYPE="LITERAL1" HASH_CHAR="&lt;&lt;" DELEGATE="HEREDOC_START">
      <BEGIN>&lt;&lt;(-?+)\s*+(&bare;++)(?!['"]|\\.)</BEGIN>
      <END REGEXP="TRUE" AT_LINE_START="TRUE">&tabs-if-dash;$2&delimiter-end;</END>
    </SPAN_REGEXP>
    <!-- Quoting any part of the delimiter turns expansion off. The END is the parts without their quotes. -->
    <SPAN_REGEXP TYPE="LITERAL1" HASH_CHAR="&lt;&lt;" DELEGATE="QUOTED_HEREDOC_START">
      <BEGIN>&lt;&lt;(-?+)\s*+(?!(?:""|'')&word-end;)(&bare;*+)(?=&quotes;)&parts;&parts;&parts;&word-end;</BEGIN>
      <END REGEXP="TRUE" AT_LINE_START="TRUE">&tabs-if-dash;$2$3$4$5$6$7$8&delimiter-end;</END>
    </SPAN_REGEXP>
    <SEQ TYPE="OPERATOR">&lt;&lt;</SEQ>
  </RULES>

  <!-- The first character of a later line switches to the body. Until then the command goes on. -->
  <RULES SET="HEREDOC_START" IGNORE_CASE="FALSE" DEFAULT="LITERAL1">
    <SEQ_REGEXP TYPE="LITERAL4" HASH_CHARS="$\" AT_LINE_START="TRUE" DELEGATE="HEREDOC">&heredoc-expansion;</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="LITERAL1" AT_LINE_START="TRUE" DELEGATE="HEREDOC">.</SEQ_REGEXP>
    <IMPORT DELEGATE="REST_OF_COMMAND"/>
  </RULES>

  <RULES SET="HEREDOC" IGNORE_CASE="FALSE" DEFAULT="LITERAL1">
    <SEQ_REGEXP TYPE="LITERAL4" HASH_CHARS="$\">&heredoc-expansion;</SEQ_REGEXP>
  </RULES>

  <RULES SET="QUOTED_HEREDOC_START" IGNORE_CASE="FALSE" DEFAULT="LITERAL1">
    <SEQ_REGEXP TYPE="LITERAL1" AT_LINE_START="TRUE" DELEGATE="QUOTED_HEREDOC">.</SEQ_REGEXP>
    <IMPORT DELEGATE="REST_OF_COMMAND"/>
  </RULES>

  <RULES SET="QUOTED_HEREDOC" IGNORE_CASE="FALSE" DEFAULT="LITERAL1"/>

  <!-- These have no HASH_CHAR, so that they are tried after the rules that begin the body. -->
  <RULES SET="REST_OF_COMMAND" IGNORE_CASE="FALSE">
    <EOL_SPAN_REGEXP TYPE="COMMENT1" MATCH_TYPE="NULL">[ \t]++(?=#)</EOL_SPAN_REGEXP>
    <EOL_SPAN_REGEXP TYPE="NULL" DELEGATE="CONTINUED_ARGUMENTS">[ \t]++(?=(?:[^&lt;]|&lt;(?!&lt;))*+(?&lt;=\\)$)</EOL_SPAN_REGEXP>
    <EOL_SPAN_REGEXP TYPE="NULL" DELEGATE="OPTION">[ \t]++(?=-)</EOL_SPAN_REGEXP>
    <EOL_SPAN_REGEXP TYPE="NULL" DELEGATE="ARGUMENTS">[ \t]+</EOL_SPAN_REGEXP>
    <EOL_SPAN_REGEXP TYPE="OPERATOR" DELEGATE="ARGUMENTS">[&lt;&gt;]&amp;?</EOL_SPAN_REGEXP>
    <EOL_SPAN_REGEXP TYPE="OPERATOR" DELEGATE="MAIN">[;&amp;|)]+[ \t]*</EOL_SPAN_REGEXP>
    <!-- A backslash that touches the delimiter leaves no character to open those on. -->
    <SPAN_REGEXP TYPE="NULL">
      <BEGIN>\\$</BEGIN>
      <END REGEXP="TRUE">[^\\]$</END>
    </SPAN_REGEXP>
  </RULES>

  <!-- The rest of that command, if it goes on after a backslash. No here-document opens here: its span would hide
       the end of the first one, which would then never close. -->
  <RULES SET="CONTINUED_ARGUMENTS" IGNORE_CASE="FALSE" NO_WORD_SEP="&word-characters;" HIGHLIGHT_DIGITS="TRUE" DEFAULT="LITERAL2">
    <SEQ_REGEXP TYPE="KEYWORD4" HASH_CHAR="-" AT_WORD_START="TRUE">&option;</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="OPERATOR" HASH_CHARS="&lt;&gt;&amp;">&redirection;</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="OPERATOR" HASH_CHARS=";&amp;|" DELEGATE="CONTINUED_COMMAND">[;&amp;|]+</SEQ_REGEXP>
    <IMPORT DELEGATE="WORDS"/>
  </RULES>

  <RULES SET="CONTINUED_COMMAND" IGNORE_CASE="FALSE">
    <SEQ_REGEXP TYPE="KEYWORD1">&reserved;</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="FUNCTION" DELEGATE="CONTINUED_ARGUMENTS">[\w./][\w./+-]*</SEQ_REGEXP>
    <IMPORT DELEGATE="WORDS"/>
  </RULES>
</MODE>
